#include "core/list.h"
#include "home.h"
#include "profile/profile.h"
#include "target.h"

#define FILE_NAME "logbook.ini"
static const VenueKey VENUE = {VENUE_SEED, {.number = 7}};
static const LogResult OFFERED = {"0,0/sprint-1", "Quay Dash", MEASURE_SECONDS, 60, MEDAL_SILVER};

// As if the game had started again. Returns whether a later version wrote the file.
static bool reopen(Profile *profile)
{
    logbook_free(profile->logbook);
    profile->logbook = logbook_new(profile->saver, &profile->notices);
    bool is_newer = false;
    for (char *notice; (notice = profile_take_notice(profile)); g_free(notice)) {
        check_message(notice, FILE_NAME);
        is_newer |= strstr(notice, "newer Warren") != NULL;
    }
    return is_newer;
}

static void check_venues(const Logbook *logbook)
{
    const Venue **venues = logbook_venues(logbook);
    int medals = 0;
    list_each (venue, venues) {
        const Visit *visit = &(*venue)->visit;
        check_text(visit->title);
        g_assert_true(isfinite(vec2_length(visit->pose.position) + visit->height));
        list_each (result, (*venue)->results)
            check_text(result->name);
        medals += venue_tally(*venue).total;
    }
    g_assert_cmpint(medals, ==, logbook_medals(logbook));
    arrfree(venues);
}

// Whatever the file held, a medal is saved in it and none is lost, unless it is a later version's.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Profile *profile;
    if (!profile)
        profile = profile_in_memory();
    make_home_with(FILE_NAME, data, size);
    reopen(profile);
    check_venues(profile->logbook);
    int before = logbook_medals(profile->logbook);
    logbook_offer_result(profile->logbook, VENUE, OFFERED);
    if (!reopen(profile))
        g_assert_cmpint(logbook_result(profile->logbook, VENUE, OFFERED.id)->medal, >=,
                        OFFERED.medal);
    g_assert_cmpint(logbook_medals(profile->logbook), >=, before);
    return remove_home(NULL);
}
