"""A number with its noun, such as "1 move" or "2,048 points"."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
