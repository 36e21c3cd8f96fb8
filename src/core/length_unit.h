// Units of length, and how people spell them in their files.
#pragma once

#define METRES_PER_FOOT 0.3048
#define METRES_PER_INCH 0.0254
#define METRES_PER_MILE 1609.344

typedef struct {
    const char *name;
    double size;           // metres
    const char *spellings; // with bars between them
} LengthUnit;

// Ends with one that has no name.
extern const LengthUnit LENGTH_UNITS[];

// Metres in a unit such as "ft", in any case. 0 if it is not one.
double length_unit_size(const char *spelling);
