# https://school.programmers.co.kr/learn/courses/30/lessons/72415
# The reference: breadth-first search over single key presses.
from collections.abc import Iterator

Cell = tuple[int, int]
# The cursor, the pictures that are gone, and the card that is face up.
State = tuple[Cell, frozenset[int], Cell | None]


def after_one_press(board: list[list[int]], state: State) -> Iterator[State]:
    (row, column), gone, face_up = state
    for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        line = [(row + down * i, column + right * i) for i in (1, 2, 3)]
        line = [(r, c) for r, c in line if 0 <= r < 4 and 0 <= c < 4]
        if line:
            yield line[0], gone, face_up
            yield next(((r, c) for r, c in line if board[r][c] not in gone), line[-1]), gone, face_up
    picture = board[row][column]
    if picture not in gone and face_up is None:
        yield (row, column), gone, (row, column)
    elif face_up is not None and face_up != (row, column) and board[face_up[0]][face_up[1]] == picture:
        yield (row, column), gone | {picture}, None


def solution(board: list[list[int]], r: int, c: int) -> int:
    pictures = {picture for row in board for picture in row} | {0}
    frontier: set[State] = {((r, c), frozenset({0}), None)}
    seen = set(frontier)
    presses = 0
    while all(gone != pictures for _, gone, _ in frontier):
        frontier = {after for state in frontier for after in after_one_press(board, state)} - seen
        seen |= frontier
        presses += 1
    return presses
