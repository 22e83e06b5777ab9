/* A Wordle bot. It writes a guess, and reads the marks: 0 is grey, 1 yellow and 2 green.
 *
 * Try it:
 *     cc -o bot bot.c
 *     wordglass words --length 5 --secrets > words.txt
 *     wordglass evaluate words.txt --bot "./bot words.txt" --lines
 */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define LENGTH 5
#define TURNS 6
#define WIN "22222"
#define OPENER "crane"
#define MAX_WORDS 20000

static char words[MAX_WORDS][LENGTH + 1];
static int word_count;

/* Return whether the word may still be the answer, now that the guess has these marks.
 *
 * These rules never drop the answer, but they learn too little from a repeated letter.
 * Do better with your own scorer: keep the word only if it would give the guess these marks.
 */
static bool could_be(const char *word, const char *guess, const char *marks)
{
    for (int place = 0; place < LENGTH; place++) {
        char letter = guess[place];
        bool in_word = strchr(word, letter) != NULL;
        bool repeated = strchr(guess, letter) != strrchr(guess, letter);

        if (marks[place] == '2' && word[place] != letter)
            return false;
        if (marks[place] != '2' && word[place] == letter)
            return false;
        if (marks[place] == '1' && !in_word)
            return false;
        if (marks[place] == '0' && in_word && !repeated)
            return false;
    }
    return true;
}

/* Play one game. Nothing says that it is over, so count the turns.
 * Return false if the input has ended: then there are no more games.
 */
static bool play(void)
{
    static const char *candidates[MAX_WORDS];
    int count = word_count;
    const char *guess = OPENER;
    char marks[64];

    for (int i = 0; i < count; i++)
        candidates[i] = words[i];

    for (int turn = 0; turn < TURNS; turn++) {
        printf("%s\n", guess); /* Print anything else with fprintf(stderr, ...). */
        fflush(stdout);        /* Without this, the guess would wait in a buffer. */

        if (scanf("%63s", marks) != 1)
            return false;
        if (strcmp(marks, WIN) == 0)
            return true;

        int kept = 0;
        for (int i = 0; i < count; i++)
            if (could_be(candidates[i], guess, marks))
                candidates[kept++] = candidates[i];
        count = kept;
        if (count > 0) /* If the answer is not in our list, none may be left: repeat the guess. */
            guess = candidates[count / 2];
    }
    return true;
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fprintf(stderr, "Name a file of words, as in: ./bot words.txt\n");
        return 1;
    }
    FILE *file = fopen(argv[1], "r");
    if (file == NULL) {
        perror(argv[1]);
        return 1;
    }
    char word[64];
    while (word_count < MAX_WORDS && fscanf(file, "%63s", word) == 1)
        if (strlen(word) == LENGTH)
            strcpy(words[word_count++], word);
    fclose(file);
    if (word_count == 0) {
        fprintf(stderr, "%s has no words of %d letters.\n", argv[1], LENGTH);
        return 1;
    }

    while (play())
        continue;
    return 0;
}
