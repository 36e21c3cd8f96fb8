// A surface with one height at each place, for code that knows no world.
#pragma once

#include "core/geometry.h"

// `(HeightField){0}` is level, at 0.
typedef struct {
    double (*height_at)(void *context, Vec2 position); // metres
    void *context;
} HeightField;

static inline double height_field_at(HeightField field, Vec2 position)
{
    return field.height_at ? field.height_at(field.context, position) : 0;
}
