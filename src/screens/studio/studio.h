// The state that the parts of the accident level's screen share.
#pragma once

#include "accident/playback.h"
#include "accident/streets/street_layout.h"
#include "camera/orbit.h"
#include "screens/shell/shell.h"
#include "ui/canvas/canvas.h"
#include "view/accident/scene_view.h"

typedef struct Drafting Drafting;

#define NO_LESSON (-1)

// What the pointer is doing to the timeline.
typedef struct {
    int first_car; // of the rows that show
    int followed;  // the selected car that they were last scrolled to
    double span;   // seconds from end to end; it keeps still during a drag
    int keyframe;  // being dragged, or SCENE_NONE for the whole bar
    double grip;   // seconds from the pointer to what it holds
} Timeline;

typedef struct {
    Screen screen;
    Scene scene;
    Playback playback; // of the scene; `studio_edited` keeps these two up to date
    StreetLayout layout;
    Canvas canvas;
    double time; // seconds into the scene
    bool playing;
    Drafting *drafting; // the editing tools' own state

    double rate; // of playing; 1 is life
    bool looping, presenting, shows_report;
    bool lagging;         // the playback is behind a drag
    int keyframes_played; // while as many are left, the playback's numbers still hold
    bool visiting;        // from a drive, which waits beneath
    bool filming;         // only the scene and its captions show
    HelpLine *help;
    Timeline timeline;
    Orbit orbit;
    Orbit aimed;           // as the studio last set it, before any steering
    bool aim_is_stale;     // the scene has changed since
    AccidentView *diorama; // made when it is first drawn
    int lesson, part;      // that the scene came from, or NO_LESSON
    bool rockets;

    // What the scene can be compared with: a lesson's accident.
    bool has_ghost, shows_ghost;
    Scene ghost_scene;
    Playback ghost;
} Studio;

typedef enum {
    EDITED_CARS,    // or the impact model, or the buildings
    EDITED_STREETS, // roads or signs
    EDITED_COURSE,  // the shape or width of a road, which its signs follow
    EDITED_WORDS,   // the title, a caption, a name, a colour or a lock
} Edited;

// Call after each change to the scene, other than to its `view`. Makes a step for undo.
void studio_edited(Studio *studio, Edited what);

// A large scene is played out afresh, and the 3D view aimed, only when a drag ends. Call once a
// tick.
void studio_catch_up(Studio *studio);

void studio_set_title(Studio *studio, const char *title);

// Shows the list of lessons and presets.
void studio_browse(Studio *studio);

// Takes over a scene in place of the present one, and keeps the view.
void studio_adopt(Studio *studio, Scene scene);

// The same, but paused at its start and seen as it was saved, with no lesson and no ghost.
void studio_show(Studio *studio, Scene scene);

// With rocket ships, if they are switched on.
Scene studio_lesson_scene(const Studio *studio, int lesson, int part);

// Takes over that scene, and keeps the way of watching, so that one part can be compared with the
// next.
void studio_show_lesson(Studio *studio, Scene scene, int lesson, int part);

// Makes it a visit from a drive, paused at a time, with the scene as it now is for its ghost.
void studio_visit(Studio *studio, double time);

// Frees what the functions above have made.
void studio_clear(Studio *studio);

// The scene with its view brought up to date. It shares the studio's lists, so is not to be freed.
Scene studio_scene_as_seen(const Studio *studio);

// Seconds, until the last car is at rest and the last caption has gone.
double studio_duration(const Studio *studio);

// The selected car, or else the first. SCENE_NONE if there is none.
int studio_seat(const Studio *studio);

// The plan, if the seat is asked for and there is no car.
ViewMode studio_showing(const Studio *studio);
