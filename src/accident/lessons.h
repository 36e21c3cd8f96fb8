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

Scene lesson_scene(int lesson, int part);
