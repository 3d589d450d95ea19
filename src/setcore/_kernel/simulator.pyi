def play(
    key: bytes, start: int, count: int, cards: bytes, table_size: int, policy: str
) -> tuple[
    dict[tuple[int, int, int], int], dict[int, int], dict[int, int], dict[tuple[int, int], int]
]: ...
