// What must hold of a track, whichever format it came from.
#pragma once

#include "core/list.h"
#include "race/import/track_file.h"
#include "race/track/track_course.h"
#include "race/track/track_xml.h"
#include "target.h"

static inline void check_saves(const Track *track)
{
    g_autoptr(GBytes) saved = track_to_xml(track);
    g_autoptr(GError) error = NULL;
    Track again = {0};
    track_import(&again, "saved.xml", saved, 1, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(again.title, ==, track->title);
    g_assert_cmpuint(track_fingerprint(&again), ==, track_fingerprint(track));
    track_free(&again);
}

static inline void check_course(const Track *track)
{
    Course course = course_new(track);
    list_each (point, course.points)
        g_assert_true(isfinite(point->position.x + point->position.z + point->heading +
                               point->width + point->curvature + point->parameter));
    g_assert_true(course_is_road(&course, course_pose(&course, 0, 0).position));
    g_assert_nonnull(course_direction_name(course_direction(&course)));
    course_free(&course);
}

static inline void try_track(const char *name, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    Track track = {0};
    if (!track_import(&track, name, input, 1, NULL, &error)) {
        check_refusal(error, name);
        return;
    }
    check_text(track.title);
    check_saves(&track);
    check_course(&track);
    track_free(&track);
}
