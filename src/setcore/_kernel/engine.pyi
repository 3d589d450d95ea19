from enum import IntFlag

class Verdict(IntFlag):
    SCORES = 0
    NOT_IN_PLAY = 1
    IS_PREVIOUS_SET = 2
    BREAKS_CHAIN = 3
    NOT_A_SET = 4
    FOUND_BEFORE = 5
