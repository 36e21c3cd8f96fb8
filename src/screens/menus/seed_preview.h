// A small map of a seed's home, and the name of its town. They are made on a thread, so that a menu
// never waits for them.
#pragma once

#include "core/seed.h"
#include "ui/paint/painter.h"

typedef struct SeedPreview SeedPreview;

SeedPreview *seed_preview_new(void);
void seed_preview_free(SeedPreview *preview);

// In a square. Unless it `waits`, it shows the last map, dimmed, until this one is ready.
void seed_preview_paint(SeedPreview *preview, const Painter *painter, ScreenRect area, Seed seed,
                        bool waits);

// Unless it `waits`, empty until it is known. It lasts until the next call.
const char *seed_preview_town(SeedPreview *preview, Seed seed, bool waits);
