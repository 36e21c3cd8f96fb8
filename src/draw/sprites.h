// Soft blobs of light or smoke. Points are in eye-relative space.
#pragma once

#include "draw/frame.h"

// Materials for SHADER_SPRITE.
Vertex material_additive(Colour colour); // adds to what is behind it
Vertex material_smoke(Colour colour);    // covers it

// Covers as well as adds, or it would be lost against sunlit paint or a bright sky. `additive` and
// the `hardness` of its edge run from 0 to 255.
Vertex material_sprite(Colour colour, uint8_t additive, uint8_t hardness);

// An ellipse with these two half axes.
void sprite_add(Mesh *mesh, Vertex material, vec3s centre, vec3s across, vec3s up);

// A billboard: a disc that faces the eye.
void sprite_blob(Frame *frame, Vertex material, vec3s centre, double radius);

// A blob stretched between two points.
void sprite_streak(Frame *frame, Vertex material, vec3s from, vec3s to, double radius);

// The glow of a lamp. Mist gives it a halo, and wet ground a long reflection.
void sprite_lamp(Frame *frame, Colour colour, vec3s centre, double radius);
