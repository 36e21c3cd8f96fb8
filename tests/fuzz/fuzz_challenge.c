#include "core/list.h"
#include "profile/challenge.h"
#include "target.h"

#define FILE_NAME "input.warren"

static void check_usable(const Challenge *challenge)
{
    check_text(challenge->title);
    g_assert_true(challenge->seconds > 0 && challenge->seconds <= CHALLENGE_MAX_SECONDS);
    g_assert_cmpint(challenge->weather, <, WEATHER_COUNT);
    list_each (each, challenge->ghost.poses)
        g_assert_true(vec2_length(each->pose.position) <= 2 * MAX_COORDINATE &&
                      isfinite(each->pose.heading + each->height));
    if (challenge->venue.kind == VENUE_CIRCUITS)
        g_assert_true(track_check(&challenge->track, NULL));
    else
        check_text(challenge->event);
    if (challenge->venue.kind == VENUE_REAL_TOWN)
        g_assert_null(strchr(challenge->town_file, '/'));
}

static void check_saves(const Challenge *challenge)
{
    g_autoptr(GBytes) saved = challenge_to_xml(challenge);
    g_autoptr(GError) error = NULL;
    Challenge again = {0};
    challenge_from_xml(&again, "saved.warren", saved, &error);
    g_assert_no_error(error);
    g_assert_cmpfloat(again.seconds, ==, challenge->seconds);
    g_assert_true(seed_equal(again.venue.seed, challenge->venue.seed));
    g_assert_cmpint(arrlen(again.ghost.poses), ==, arrlen(challenge->ghost.poses));
    for (ptrdiff_t i = 0; i < arrlen(again.ghost.poses); i++)
        g_assert_true(vec2_within(again.ghost.poses[i].pose.position,
                                  challenge->ghost.poses[i].pose.position, 0.01));
    challenge_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    Challenge challenge = {0};
    if (challenge_from_xml(&challenge, FILE_NAME, input, &error)) {
        check_usable(&challenge);
        check_saves(&challenge);
    } else {
        check_refusal(error, FILE_NAME);
    }
    challenge_free(&challenge);
    return 0;
}
