// Scenes written in a line or two of XML.
#pragma once

#include "accident/scene/scene_xml.h"
#include "core/list.h"
#include "testing.h"

#define SCENE(content) "<scene version='1'>" content "</scene>"
#define KEY(time, position, rest) "<keyframe time='" #time "' position='" position "' " rest "/>"
#define ONE_CAR(keyframes) SCENE("<car>" keyframes "</car>")

static inline Scene scene_of(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(GError) error = NULL;
    Scene scene = {0};
    if (!scene_from_xml(&scene, "s.xml", bytes, &error))
        fail_msg("%s", error->message);
    return scene;
}

// It must be read back, and then written as the same bytes. Returns what was read.
static inline Scene saved_and_loaded(const Scene *scene)
{
    g_autoptr(GBytes) saved = scene_to_xml(scene);
    g_autofree char *text = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
    Scene loaded = scene_of(text);
    g_autoptr(GBytes) again = scene_to_xml(&loaded);
    assert_true(g_bytes_equal(saved, again));
    return loaded;
}
