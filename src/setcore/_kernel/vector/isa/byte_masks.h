/* Masks for CPUs without mask registers: a vector with 0xFF in each chosen lane. */
typedef vec mask;

#define mask_all() vec_splat(0xFF)
#define mask_none() vec_splat(0)
#define mask_and vec_and
#define mask_or vec_or
#define mask_and_not vec_and_not

/* The lanes of `where` in which a and b differ. */
#define mask_and_differ(where, a, b) vec_and_not(where, vec_equal(a, b))

/* The chosen lanes of a, and 0 in the others. */
#define vec_where vec_and

/* Adds 1 in the chosen lanes, since 0xFF is -1. */
#define vec_increment(a, where) vec_sub(a, where)

/* A run of comparisons, in the form that costs least: its start, one more, one more that
 * needs two equalities, and the lanes in which any was equal. */
#define run_start() vec_splat(0)
#define run_compare(run, a, b) vec_or(run, vec_equal(a, b))
#define run_compare_both(run, a, b, c, d) vec_or(run, vec_and(vec_equal(a, b), vec_equal(c, d)))
#define run_any_equal(run) (run)
