// Reading tracks from text made in a test.
#pragma once

#include <string.h>

#include "core/list.h"
#include "race/import/track_file.h"
#include "race/track/track_course.h"
#include "testing.h"

static inline Track import_text(const char *name, const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    Track track = {0};
    if (!track_import(&track, name, contents, 1, NULL, &error))
        fail_msg("%s", error->message);
    return track;
}

static inline Course import_course(const char *name, const char *text)
{
    Track track = import_text(name, text);
    Course course = course_new(&track);
    track_free(&track);
    return course;
}

static inline void assert_same_track(const char *name, const char *text, const char *clean)
{
    Track track = import_text(name, text), expected = import_text(name, clean);
    if (track_fingerprint(&track) != track_fingerprint(&expected))
        fail_msg("\"%s\" gives another track", text);
    track_free(&track);
    track_free(&expected);
}

// To within 2%.
static inline void assert_length(const char *name, const char *text, double length)
{
    Track track = import_text(name, text);
    assert_near(track_length(&track), length, 0.02 * length);
    track_free(&track);
}

static inline void assert_summary(const char *name, const char *text, const char *pattern)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    g_autofree char *summary = NULL;
    Track track = {0};
    assert_true(track_import(&track, name, contents, 1, &summary, NULL));
    if (!g_pattern_match_simple(pattern, summary))
        fail_msg("got \"%s\" and not \"%s\"", summary, pattern);
    track_free(&track);
}

// `complaint` is a pattern for the message.
static inline void assert_refused(const char *name, const char *text, const char *complaint)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    Track track = {.rounds = 2};
    if (track_import(&track, name, contents, 1, NULL, &error))
        fail_msg("\"%.200s\" was read", text);
    else if (!g_pattern_match_simple(complaint, error->message))
        fail_msg("got \"%s\" and not \"%s\"", error->message, complaint);
    assert_int_equal(track.rounds, 2);
    assert_null(track.vertices);
}
