"""Workbooks to test with."""

import io

import openpyxl


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row if isinstance(row, tuple) else (row,))
    if change:
        change(book.worksheets[-1])
    book.save(data := io.BytesIO())
    return data.getvalue()
