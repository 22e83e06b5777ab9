"""Bytes as digits that are safe to type and to send, and a checksum that catches a slip."""

DIGITS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # base 32 without 0, 1, I and O, which get confused
CHECK_SIZE = 3


def checksum(payload: bytes) -> bytes:
    """Return the payload's CRC-24, with the parameters that OpenPGP uses."""
    crc = 0xB704CE
    for byte in payload:
        crc ^= byte << 16
        for _ in range(8):
            crc <<= 1
            if crc & 0x1000000:
                crc ^= 0x1864CFB
    return crc.to_bytes(CHECK_SIZE, "big")


def to_digits(data: bytes) -> str:
    """Return the data in base 32, with the last digit padded by zeros."""
    digits, held, bits = [], 0, 0
    for byte in data:
        held, bits = (held << 8 | byte) & 0xFFF, bits + 8
        while bits >= 5:
            bits -= 5
            digits.append(DIGITS[held >> bits & 31])
    return "".join(digits) + (DIGITS[held << 5 - bits & 31] if bits else "")


def from_digits(digits: str) -> bytes:
    """Return the data that `to_digits` writes so, or nothing if there is none."""
    data, held, bits = bytearray(), 0, 0
    for digit in digits:
        value = DIGITS.find(digit)
        if value < 0:
            return b""
        held, bits = (held << 5 | value) & 0xFFF, bits + 5
        if bits >= 8:
            bits -= 8
            data.append(held >> bits & 255)
    is_padding = bits < 5 and not held & (1 << bits) - 1
    return bytes(data) if is_padding else b""
