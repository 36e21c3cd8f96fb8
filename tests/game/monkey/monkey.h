// The monkey: a player who acts at random, and the stand-in for a window that it plays in.
#pragma once

#include "app/runtime/display.h"
#include "core/random.h"

#define PICK(monkey, items) ((items)[random_int(&(monkey)->random, 0, G_N_ELEMENTS(items) - 1)])

typedef struct {
    Random random;
    Shell *shell;
    Loop loop;
    Display display;
    char *clipboard;
    int64_t events, frames, renders;
} Monkey;

// ---- player.c

// In a city, with the profile that is in the home folder. The monkey must not move afterwards.
void monkey_start(Monkey *monkey, uint64_t seed);
void monkey_stop(Monkey *monkey);

// Sends nothing for KEY_NONE.
void monkey_send(Monkey *monkey, Event event);

// Runs the game, and serves its requests. One to quit is ignored.
void monkey_wait(Monkey *monkey, int ticks);

void monkey_point(Monkey *monkey, vec2s pixel);

// Presses a key, and lets it go a tick later.
void monkey_tap(Monkey *monkey, Key key);

// ---- moves.c

// Puts the files that it drops and opens in the home folder, which must be the present one.
void monkey_write_files(void);

// One gesture, such as a click, a drag or a word typed.
void monkey_move(Monkey *monkey);

// ---- checks.c: each fails the test if it finds a fault

// The state that a script would print, the sound, the widgets and whatever is being edited.
void monkey_check_state(Monkey *monkey);

// Fills a frame, and checks its numbers and indices.
void monkey_check_frame(Monkey *monkey);

// The same for a small one, which OpenGL then draws.
void monkey_check_picture(Monkey *monkey);

void monkey_check_video_frame(Monkey *monkey, VideoJob *job);

// ---- wraps.c

#define HANDLES_SEEN 64

// Where the editors have lately put handles, in pixels. The widget layout does not list them.
extern vec2s handles_seen[HANDLES_SEEN];

// ---- tour.c

extern const int PLACE_COUNT;

const char *place_name(int place);

// Starts a new level, and goes from there to a place.
void monkey_visit(Monkey *monkey, int place);

// Closes whatever it has strayed into, or else visits afresh.
void monkey_return(Monkey *monkey, int place);

bool monkey_is_at(const Monkey *monkey, int place);
