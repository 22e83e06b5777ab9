/* A scorer to finish. Compile it and check it:
 *
 *     cc -o scorer scorer.c
 *     wordglass check --run ./scorer
 */
#include <stdio.h>

enum { LENGTH = 5 };
enum { GREY, YELLOW, GREEN };

/* Fill in a mark for each letter of the guess. Both words are in capitals. */
static void score(const char *answer, const char *guess, int marks[LENGTH])
{
    for (int place = 0; place < LENGTH; place++) {
        marks[place] = GREY;
        if (guess[place] == answer[place])
            marks[place] = GREEN;
    }
    /* Your turn: mark the yellows. */
}

/* Read lines such as ALLOW LOLLY, and write a line such as 11200 for each. */
int main(void)
{
    char answer[LENGTH + 1], guess[LENGTH + 1];
    int marks[LENGTH];

    while (scanf("%5s %5s", answer, guess) == 2) {
        score(answer, guess, marks);
        for (int place = 0; place < LENGTH; place++)
            printf("%d", marks[place]);
        printf("\n");
    }
    return 0;
}
