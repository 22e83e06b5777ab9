"""Test a student's scorer, and say where it goes wrong. It runs on CPython and on Pyodide."""
