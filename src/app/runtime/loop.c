#include "app/runtime/loop.h"

#include "core/list.h"
#include "screens/shell/stack.h"

Loop loop_new(Shell *shell, const Script *script)
{
    Loop loop = {.shell = shell, .script = script, .input = input_new()};
    loop.input.bindings = shell->profile->settings.bindings;
    shell->is_scripted = script != NULL;
    stack_layout_widgets(shell, &loop.input);
    return loop;
}

void loop_free(Loop *loop)
{
    arrfree(loop->queued_events);
}

static void apply(Loop *loop, Event event)
{
    input_handle(&loop->input, event);
    loop->shell->paused &= event.kind != EVENT_DROP; // which comes from another window
    if (event.kind == EVENT_FOCUS) {
        loop->shell->paused = !event.focused;
        shell_top(loop->shell)->captures_cursor &= event.focused;
    }
}

// A menu must see fast clicks and keys one at a time, though a slow frame brings them together.
static void apply_queued_events(Loop *loop)
{
    size_t taken = 0;
    while (taken < arrlenu(loop->queued_events) && !input_tick_is_full(&loop->input))
        apply(loop, loop->queued_events[taken++]);
    if (taken > 0)
        arrdeln(loop->queued_events, 0, taken);
}

static void enqueue(Loop *loop, Event event)
{
    if (event.kind == EVENT_FOCUS) { // cannot wait, for no tick may come until the focus is back
        list_each (earlier, loop->queued_events)
            apply(loop, *earlier);
        list_clear(loop->queued_events);
        apply(loop, event);
        return;
    }
    arrput(loop->queued_events, event);
    apply_queued_events(loop);
}

void loop_handle(Loop *loop, Event event)
{
    if (!loop->script || (event.kind != EVENT_FOCUS && event.kind != EVENT_RESIZE))
        enqueue(loop, event);
}

void loop_add_time(Loop *loop, double seconds)
{
    loop->ticks_due += fmin(seconds, LOOP_MAX_CATCH_UP) * TICKS_PER_SECOND;
}

static void tick(Loop *loop)
{
    bool was_captured = shell_top(loop->shell)->captures_cursor;
    stack_tick(loop->shell, &loop->input);
    if (shell_top(loop->shell)->captures_cursor != was_captured)
        input_forget_pointer(&loop->input);
    input_end_tick(&loop->input);
    apply_queued_events(loop);
    loop->ticks_due--;
}

static const ScriptStep *take_due_step(Loop *loop)
{
    if (!loop->script || loop->script->steps[loop->next_step].tick > loop->shell->ticks)
        return NULL;
    const ScriptStep *step = &loop->script->steps[loop->next_step++];
    if (step->kind == STEP_EVENT)
        enqueue(loop, step->event);
    return step;
}

const ScriptStep *loop_run(Loop *loop)
{
    while (!loop_finished(loop)) {
        const ScriptStep *step = take_due_step(loop);
        if (step || loop->ticks_due < 1)
            return step;
        tick(loop);
    }
    return NULL;
}

bool loop_finished(const Loop *loop)
{
    return loop->shell->wants_to_quit ||
           (loop->script && loop->next_step == arrlenu(loop->script->steps));
}

double loop_blend(const Loop *loop)
{
    return loop->shell->paused ? 1 : fmin(loop->ticks_due, 1);
}

json_t *loop_describe(const Loop *loop)
{
    json_t *state = json_pack("{s:f}", "time", (double)loop->shell->ticks / TICKS_PER_SECOND);
    json_t *description = stack_describe(loop->shell);
    json_object_update(state, description);
    json_decref(description);
    return state;
}
