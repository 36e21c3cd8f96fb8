// The built-in scenes: ten accidents, each with two ways to prevent it.
#pragma once

#include "accident/scene/scene.h"

#define LESSON_COUNT 10
#define LESSON_PARTS 3 // the accident, then each fix

typedef struct {
    const char *name, *title, *blurb;
    const char *parts[LESSON_PARTS]; // a few words on each
    const char *question;            // for a class, just before the crash
    bool suits_rockets;
} Lesson;

extern const Lesson LESSONS[LESSON_COUNT];

// Such as "chop" or "chop-fix-1". Free it with g_free.
char *lesson_scene_name(int lesson, int part);

// False, with nothing set, if no built-in scene has that name.
bool lesson_find(const char *name, int *lesson, int *part);

// As it is staged, with traffic on the right.
Scene lesson_scene(int lesson, int part);

// Mirrors a lesson's scene and its words, unless its traffic keeps to that side already.
void lesson_set_side(Scene *scene, bool keeps_left);

// A copy of a lesson's text, with the directions "left" and "right" swapped if it is mirrored. The
// caller frees it.
char *lesson_words(const char *text, bool mirrored);
