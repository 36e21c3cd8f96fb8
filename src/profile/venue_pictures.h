// The Logbook's picture of each venue. Only the latest few are kept, and a lost one does no harm.
#pragma once

#include "core/image.h"
#include "draw/texture.h"
#include "profile/logbook.h"

#define VENUE_PICTURE_WIDTH 448 // pixels
#define VENUE_PICTURE_HEIGHT 252
#define MAX_VENUE_PICTURES 64

// Takes over an image of twice that width and height, and saves it in the background.
void venue_picture_save(Saver *saver, VenueKey key, Image image);

// Its `pixels` is NULL if the picture is missing or damaged.
Texture venue_picture_load(VenueKey key);
