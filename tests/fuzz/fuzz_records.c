#include "home.h"
#include "profile/profile.h"
#include "target.h"

#define FILE_NAME "records.ini"
#define TRACK 0xabc
#define HANDLING 1
static const ScoreKey SCORE_KEY = {.seed = 7, .generator = 1, .rules = 1};

typedef struct {
    double seconds; // INFINITY if there is no lap
    int points;
    bool is_newer; // the player was told that a later version wrote the file
} Bests;

// As if the game had started again, but without the cost of a new thread.
static void reopen(Profile *profile)
{
    records_free(profile->records);
    profile->records = records_new(profile->saver, &profile->notices);
}

static Bests look_up(Profile *profile)
{
    Bests bests = {.seconds = INFINITY, .points = records_best_score(profile->records, SCORE_KEY)};
    records_best_lap(profile->records, (LapClass){TRACK, HANDLING}, &bests.seconds, NULL);
    g_assert_true(bests.seconds > 0 && bests.points >= 0);
    for (char *notice; (notice = profile_take_notice(profile)); g_free(notice)) {
        check_message(notice, FILE_NAME);
        bests.is_newer |= strstr(notice, "newer Warren") != NULL;
    }
    return bests;
}

// Whatever the file held, a better record is saved in it, unless it is a later version's.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Bests OFFERED = {.seconds = 60, .points = 2000};
    static Profile *profile;
    if (!profile)
        profile = profile_in_memory();
    make_home_with(FILE_NAME, data, size);
    reopen(profile);
    Bests before = look_up(profile);
    records_offer_lap(profile->records, (LapClass){TRACK, HANDLING}, "Kidney", OFFERED.seconds,
                      NULL);
    records_offer_score(profile->records, SCORE_KEY, OFFERED.points);
    reopen(profile);
    Bests after = look_up(profile);
    Bests saved = after.is_newer ? before : OFFERED;
    g_assert_cmpfloat(after.seconds, ==, fmin(before.seconds, saved.seconds));
    g_assert_cmpint(after.points, ==, MAX(before.points, saved.points));
    return remove_home(NULL);
}
