"""Calendar dates, written YYYY-MM-DD and counted in whole days.

No clock or time zone is involved, so a day of 23 or 25 hours is one day like any other.
"""

DAYS_BEFORE_MONTH = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365)


def is_date(text: object) -> bool:
    """Return whether this is a real date, written YYYY-MM-DD."""
    if not isinstance(text, str) or len(text) != 10 or text[4] + text[7] != "--":
        return False
    digits = text[:4] + text[5:7] + text[8:]
    if digits.strip("0123456789"):
        return False
    year, month, day = int(text[:4]), int(text[5:7]), int(text[8:])
    if year == 0 or not 1 <= month <= 12:
        return False
    return 1 <= day <= days_in(year, month)


def day_number(date: str) -> int:
    """Return the date's place in the Gregorian calendar, where 0001-01-01 is day 1."""
    year = int(date[:4])
    past = year - 1
    leap_days = past // 4 - past // 100 + past // 400
    return past * 365 + leap_days + _days_before(year, int(date[5:7])) + int(date[8:])


def date_of(number: int) -> str:
    """Return the date that has this day number."""
    year = number // 366 + 1  # Never too late, and the loop makes up the rest.
    while day_number(f"{year + 1:04}-01-01") <= number and year < 9998:
        year += 1
    day = number - day_number(f"{year:04}-01-01") + 1
    month = len([month for month in range(1, 13) if _days_before(year, month) < day])
    return f"{year:04}-{month:02}-{day - _days_before(year, month):02}"


def day_before(date: str) -> str:
    """Return the previous date."""
    year, month, day = int(date[:4]), int(date[5:7]), int(date[8:]) - 1
    if day == 0:
        year, month = (year, month - 1) if month > 1 else (year - 1, 12)
        day = days_in(year, month)
    return f"{year:04}-{month:02}-{day:02}"


def days_in(year: int, month: int) -> int:
    """Return how many days a month has."""
    return _days_before(year, month + 1) - _days_before(year, month)


def _days_before(year: int, month: int) -> int:
    leap_day = month > 2 and year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return DAYS_BEFORE_MONTH[month - 1] + leap_day
