/* Plays a game in each lane. Every turn takes three cards, so the lanes stay in step: they all have
 * as many cards left, and differ only in how many of them are on the table. */
#pragma once
#include "choose.h"
#include "deal.h"

/* What each lane's game has seen, by the size of the table. */
typedef struct {
    vec tables[MAX_LANE_TABLE + 1], barren[MAX_LANE_TABLE + 1];
    vec largest;
    uint64_t sizes;
} Seen;

VECTOR_INLINE void count_values(vec values, mask lanes, int lowest, uint32_t *counts) {
    for (int value = lowest, left = mask_count(lanes); left; value++) {
        int count = mask_count(mask_and(lanes, vec_equal(values, vec_splat(value))));
        counts[value] += (uint32_t)count;
        left -= count;
    }
}

VECTOR_INLINE vec search_more(Turn *turn, const vec *cards, int from, int to, vec count) {
    UNROLLED for (int i = from; i < to; i++) turn->table[i] = cards_of(cards[i]);
    return count_sets(turn->table, from, to, count, turn->before_pair);
}

VECTOR_FUNCTION vec search_up_to(Turn *turn, const vec *cards, int size, vec count) {
    int from = turn->searched;
    /* Constant sizes let the compiler unroll the usual cases. */
    if (from == 0 && size == 12) count = search_more(turn, cards, 0, 12, count);
    else if (from == 12 && size == 15) count = search_more(turn, cards, 12, 15, count);
    else count = search_more(turn, cards, from, size, count);
    if (size > 2) turn->before_pair[pair_number(1, size)] = count;
    turn->searched = size;
    return count;
}

/* Grows each lane's table until a set shows, and returns the lanes in which none ever does. */
VECTOR_INLINE mask grow_tables(Turn *turn, const vec *cards, int length, int size, mask waiting,
                               Seen *seen, Tally *tally, int number) {
    vec count = vec_splat(COUNT_BIAS);
    turn->searched = 0;
    turn->sets = vec_splat(0);
    for (;; size = smaller(size / 3 * 3 + 3, length)) {
        count = search_up_to(turn, cards, size, count);
        vec sets = vec_sub(count, vec_splat(COUNT_BIAS));
        mask looking = mask_and_not(waiting, vec_greater(turn->size, vec_splat(size)));
        mask settled = mask_and_differ(looking, sets, vec_splat(0));

        count_values(sets, looking, 0, tables_by_sets(tally, number, size));
        seen->tables[size] = vec_increment(seen->tables[size], looking);
        seen->barren[size] = vec_increment(seen->barren[size], mask_and_not(looking, settled));
        seen->largest = vec_select(looking, vec_max(seen->largest, vec_splat(size)), seen->largest);
        seen->sizes |= (uint64_t)1 << size;

        turn->size = vec_select(looking, vec_splat(size), turn->size);
        turn->sets = vec_select(settled, sets, turn->sets);
        waiting = mask_and_not(waiting, settled);
        if (size == length || !mask_any(waiting)) return waiting;
    }
}

/* The dealing rule. The list afterwards starts three places later, so undealt cards stay put. */
VECTOR_INLINE void take(vec *cards, int cut, int searched, const Choice *choice) {
    const vec *holes = choice->positions;
    /* Close the holes from the cut on, backwards. That leaves the cards that fill the other holes
     * at the end of the three places after the cut. */
    UNROLLED for (int n = 0; n < 3; n++)
        for (int i = searched - 1; i > cut; i--)
            cards[i] = vec_select(vec_greater(vec_splat(i), holes[n]), cards[i], cards[i - 1]);

    mask two_holes = vec_greater(vec_splat(cut), holes[1]);
    mask three_holes = vec_greater(vec_splat(cut), holes[2]);
    vec last = cards[cut + 2];
    vec middle = vec_select(three_holes, cards[cut + 1], last);
    vec first = vec_select(three_holes, cards[cut], vec_select(two_holes, cards[cut + 1], last));
    UNROLLED for (int i = cut - 1; i >= 0; i--) {
        vec position = vec_splat(i);
        vec card = vec_select(vec_equal(holes[0], position), first, cards[i]);
        card = vec_select(vec_equal(holes[1], position), middle, card);
        cards[i + 3] = vec_select(vec_equal(holes[2], position), last, card);
    }
}

VECTOR_INLINE void tally_games(const Seen *seen, mask lanes, int smallest, Tally *tally) {
    count_values(seen->largest, lanes, smallest, tally->largest);
    for (uint64_t sizes = seen->sizes; sizes; sizes &= sizes - 1) {
        int size = lowest_bit(sizes);
        uint8_t barren[LANES], tables[LANES];
        vec_store(barren, seen->barren[size]);
        vec_store(tables, seen->tables[size]);
        Moments sums = tally->moments[size];
        for (int lane = 0; lane < LANES; lane++) add_moments(&sums, barren[lane], tables[lane]);
        tally->moments[size] = sums;
    }
}

VECTOR_INLINE void play_lanes(const Games *games, uint64_t start, mask lanes, vec *cards,
                              Tally *tally) {
    Turn turn;
    Seen seen;
    Streams draws;
    memset(&seen, 0, sizeof seen);
    open_streams(&draws, games->key, start, PURPOSE_POLICY);
    turn.size = vec_splat(0);

    mask playing = lanes;
    for (int number = 0, length = games->card_count;; number++, length -= 3, cards += 3) {
        int size = smaller(games->table_size, length);
        mask over = grow_tables(&turn, cards, length, size, playing, &seen, tally, number);
        tally->leftover[length] += (uint32_t)mask_count(over);
        playing = mask_and_not(playing, over);
        if (!mask_any(playing)) break;

        Choice choice = choose(&turn, games->policy, &draws, number);
        int cut = smaller(length - 3, games->table_size);
        if (cut == 12) take(cards, 12, turn.searched, &choice);
        else take(cards, cut, turn.searched, &choice);
        turn.size = vec_sub(turn.size, vec_splat(3));
    }
    tally_games(&seen, lanes, smaller(games->table_size, games->card_count), tally);
}

VECTOR_FUNCTION void play_games(const Games *games, Tally *tally) {
    uint8_t patterns[128] = {0}, lane_numbers[LANES];
    for (int i = 0; i < games->card_count; i++) patterns[i] = PATTERNS[games->cards[i]];
    for (int lane = 0; lane < LANES; lane++) lane_numbers[lane] = (uint8_t)lane;

    for (size_t done = 0; done < games->count; done += LANES) {
        size_t left = games->count - done;
        mask lanes = vec_greater(vec_splat(left < LANES ? (int)left : LANES), vec_load(lane_numbers));
        vec cards[DECK_SIZE];
        shuffle_lanes(games->key, games->start + done, games->card_count, games->card_count, cards);
        for (int i = 0; i < games->card_count; i++) cards[i] = vec_lookup(patterns, cards[i]);
        play_lanes(games, games->start + done, lanes, cards, tally);
    }
}
