#include "accident/edits.h"

#include "core/list.h"

static const struct {
    double pace;     // characters a second
    double usual;    // seconds, at the least, for a new caption
    double shortest; // seconds
} READING = {.pace = 15, .usual = 3, .shortest = 0.1};

// After any others of the same time.
static int insert_caption(Scene *scene, char *text, double time, double duration)
{
    Caption caption = {clamp(time, 0, SCENE_MAX_SECONDS),
                       clamp(duration, READING.shortest, SCENE_MAX_SECONDS), text};
    int place = 0;
    while (place < arrlen(scene->captions) && scene->captions[place].time <= caption.time)
        place++;
    arrins(scene->captions, place, caption);
    return place;
}

int edit_add_caption(Scene *scene, double time, const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    double duration = fmax(ceil(g_utf8_strlen(valid, -1) / READING.pace), READING.usual);
    return insert_caption(scene, valid, time, duration);
}

int edit_retime_caption(Scene *scene, int caption, double time, double duration)
{
    char *text = scene->captions[caption].text;
    arrdel(scene->captions, caption);
    return insert_caption(scene, text, time, duration);
}

void edit_remove_caption(Scene *scene, int caption)
{
    g_free(scene->captions[caption].text);
    arrdel(scene->captions, caption);
}
