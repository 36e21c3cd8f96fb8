// A test fixture: some widgets and their input, ticked together as the shell would.
#pragma once

#include "input/simulate.h"
#include "testing.h"
#include "ui/pass.h"

typedef struct Fixture Fixture;

struct Fixture {
    void (*widgets)(Fixture *fixture);
    Ui ui;
    Input input;
    Overlay overlay;
    char *clipboard;
    bool refused; // in any tick so far

    // For the widgets to keep.
    char *text;
    double number;
    int count, scroll;
};

static inline const char *fixture_read_clipboard(void *fixture)
{
    return ((Fixture *)fixture)->clipboard;
}

static inline void fixture_write_clipboard(void *context, const char *text)
{
    Fixture *fixture = context;
    g_free(fixture->clipboard);
    fixture->clipboard = g_strdup(text);
}

static inline void fixture_tick(Fixture *fixture)
{
    for (UiPass pass = PASS_INPUT; pass <= PASS_LAYOUT; pass++) {
        ui_begin(&fixture->ui, pass, painter_new(&fixture->overlay, (Size){1280, 720}, 1),
                 &fixture->input);
        ui_push_layer(&fixture->ui);
        fixture->widgets(fixture);
        ui_end(&fixture->ui);
        fixture->refused |= fixture->ui.refused;
    }
    input_end_tick(&fixture->input);
}

// The first widget has the focus, and a point is a pixel.
static inline Fixture *fixture_new(void (*widgets)(Fixture *fixture))
{
    Fixture *fixture = g_new(Fixture, 1);
    *fixture = (Fixture){
        .widgets = widgets,
        .ui = ui_new((Clipboard){fixture_read_clipboard, fixture_write_clipboard, fixture}),
        .input = input_new(),
        .overlay.font = font_new(false),
        .clipboard = g_strdup(""),
        .text = g_strdup(""),
    };
    fixture_tick(fixture);
    return fixture;
}

static inline void fixture_free(Fixture *fixture)
{
    ui_free(&fixture->ui);
    font_free(fixture->overlay.font);
    g_free(fixture->clipboard);
    g_free(fixture->text);
    g_free(fixture);
}

static inline void fixture_press(Fixture *fixture, Key key)
{
    down(&fixture->input, key);
    fixture_tick(fixture);
    up(&fixture->input, key);
    fixture_tick(fixture);
}

static inline void fixture_chord(Fixture *fixture, Key modifier, Key key)
{
    down(&fixture->input, modifier);
    fixture_press(fixture, key);
    up(&fixture->input, modifier);
}

static inline void fixture_type(Fixture *fixture, const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        type(&fixture->input, g_utf8_get_char(text));
        fixture_tick(fixture);
    }
}

static inline const char *fixture_focus(const Fixture *fixture)
{
    return ui_focused(&fixture->ui)->name;
}
