/* Plays a game in each lane. Every turn takes one set, so the lanes stay in step: they all have as
 * many cards left, and differ only in how many of them are on the table. */
#pragma once
#include <stdlib.h>

#include "choose.h"
#include "shuffle.h"

/* What each lane's game has seen, by the size of the table. */
typedef struct {
    vec tables[MOST_POSITIONS + 1], barren[MOST_POSITIONS + 1];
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

VECTOR_INLINE vec search_more(Turn *turn, int from, int to, vec count) {
    UNROLLED for (int i = from; i < to; i++) put_card(&turn->table, i, turn->cards[i]);
    return count_in_order(&turn->table, from, to, count, turn->before_tail);
}

VECTOR_FUNCTION vec search_up_to(Turn *turn, int size, vec count) {
    int from = turn->searched;
    /* Constant sizes let the compiler unroll the usual cases. */
    if (from == 0 && size == USUAL_SIZE) count = search_more(turn, 0, USUAL_SIZE, count);
    else if (SET_SIZE == 3 && from == USUAL_SIZE && size == GROWN_SIZE)
        count = search_more(turn, USUAL_SIZE, GROWN_SIZE, count);
    else count = search_more(turn, from, size, count);
    if (size > 2) turn->before_tail[tail_number(1, size)] = count;
    turn->searched = size;
    return count;
}

VECTOR_INLINE void note_tables(Seen *seen, int size, mask looking, mask barren) {
    seen->tables[size] = vec_increment(seen->tables[size], looking);
    seen->barren[size] = vec_increment(seen->barren[size], barren);
    seen->largest = vec_select(looking, vec_max(seen->largest, vec_splat(size)), seen->largest);
    seen->sizes |= (uint64_t)1 << size;
}

/* Grows each lane's table until a set shows, and returns the lanes in which none ever does. */
VECTOR_INLINE mask grow_tables(Turn *turn, const Games *games, int length, mask waiting, Seen *seen,
                               Tally *tally, int number) {
    int size = smaller(games->table_size, length);
    vec count = vec_splat(COUNT_BIAS);
    turn->size = vec_max(turn->size, vec_splat(size));
    turn->searched = 0;
    turn->sets = vec_splat(0);
    for (;; size++) {
        mask looking = mask_and(waiting, vec_equal(turn->size, vec_splat(size)));
        if (!mask_any(looking)) continue;
        count = search_up_to(turn, size, count);
        vec sets = vec_sub(count, vec_splat(COUNT_BIAS));
        mask settled = mask_and_differ(looking, sets, vec_splat(0));
        mask barren = mask_and_not(looking, settled);
        count_values(sets, looking, 0, tables_by_sets(tally, number, size));
        note_tables(seen, size, looking, barren);

        turn->sets = vec_select(settled, sets, turn->sets);
        waiting = mask_and_not(waiting, settled);
        if (size == length || !mask_any(waiting)) return waiting;
        int grown = smaller(size + games->deal_size - size % games->deal_size, length);
        turn->size = vec_select(barren, vec_splat(grown), turn->size);
    }
}

/* The dealing rule. The list afterwards starts a set later, so undealt cards stay put. */
VECTOR_INLINE void take(vec *cards, int cut, int searched, const Choice *choice) {
    const vec *holes = choice->positions;
    /* Close the holes from the cut on, backwards. That leaves the cards that fill the other holes
     * at the end of the SET_SIZE places after the cut. */
    UNROLLED for (int n = 0; n < SET_SIZE; n++)
        for (int i = searched - 1; i > cut; i--)
            cards[i] = vec_select(vec_greater(vec_splat(i), holes[n]), cards[i], cards[i - 1]);

    vec fillers[SET_SIZE];
    UNROLLED for (int n = 0; n < SET_SIZE; n++) {
        fillers[n] = cards[cut + SET_SIZE - 1];
        UNROLLED for (int later = n + 1; later < SET_SIZE; later++) {
            mask is_filled = vec_greater(vec_splat(cut), holes[later]);
            fillers[n] = vec_select(is_filled, cards[cut + SET_SIZE - 1 - (later - n)], fillers[n]);
        }
    }
    UNROLLED for (int i = cut - 1; i >= 0; i--) {
        vec card = cards[i];
        UNROLLED for (int n = 0; n < SET_SIZE; n++)
            card = vec_select(vec_equal(holes[n], vec_splat(i)), fillers[n], card);
        cards[i + SET_SIZE] = card;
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

VECTOR_INLINE void play_lanes(const Games *games, uint64_t start, mask lanes, Turn *turn,
                              Tally *tally) {
    int length = games->shuffles.length;
    vec deck[MOST_CARDS], *cards = deck;
    shuffle_lanes(&games->shuffles, start, length, deck);
    for (int i = 0; i < length; i++) deck[i] = packed(deck[i]);

    Seen seen;
    Streams draws;
    memset(&seen, 0, sizeof seen);
    open_streams(&draws, games->shuffles.key, start, PURPOSE_POLICY);
    turn->size = vec_splat(0);

    mask playing = lanes;
    for (int number = 0;; number++, length -= SET_SIZE, cards += SET_SIZE) {
        turn->cards = cards;
        mask over = grow_tables(turn, games, length, playing, &seen, tally, number);
        tally->leftover[length] += (uint32_t)mask_count(over);
        playing = mask_and_not(playing, over);
        if (!mask_any(playing)) break;

        Choice choice = choose(turn, playing, games->policy, &draws, number);
        int cut = smaller(length - SET_SIZE, games->table_size);
        if (cut == USUAL_SIZE) take(cards, USUAL_SIZE, turn->searched, &choice);
        else take(cards, cut, turn->searched, &choice);
        turn->size = vec_sub(turn->size, vec_splat(SET_SIZE));
    }
    tally_games(&seen, lanes, smaller(games->table_size, games->shuffles.length), tally);
}

VECTOR_FUNCTION int play_games(const Games *games, Tally *tally) {
    /* A turn is too large for the 128 KB of stack that a thread may have. */
    uint8_t *memory = (uint8_t *)malloc(sizeof(Turn) + LANES), lane_numbers[LANES];
    if (!memory) return 0;
    Turn *turn = (Turn *)(memory + LANES - (uintptr_t)memory % LANES);
    for (int lane = 0; lane < LANES; lane++) lane_numbers[lane] = (uint8_t)lane;

    for (size_t done = 0; done < games->count; done += LANES) {
        int here = games->count - done < LANES ? (int)(games->count - done) : LANES;
        mask lanes = vec_greater(vec_splat(here), vec_load(lane_numbers));
        play_lanes(games, games->start + done, lanes, turn, tally);
    }
    free(memory);
    return 1;
}
