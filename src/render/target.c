#include "render/target.h"

#include <stddef.h>

static void attach_renderbuffer(GLuint name, GLenum attachment, GLenum format, TargetSpec spec)
{
    GLint max_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &max_samples);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     spec.samples < max_samples ? spec.samples : max_samples,
                                     format, spec.width, spec.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
}

static void attach_texture(Target *target, TargetSpec spec)
{
    glGenTextures(1, &target->texture);
    glBindTexture(GL_TEXTURE_2D, target->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)spec.format, spec.width, spec.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
}

static void create(Target *target, TargetSpec spec)
{
    target->spec = spec;
    glGenFramebuffers(1, &target->framebuffer);
    glGenRenderbuffers(2, target->renderbuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (spec.samples > 0)
        attach_renderbuffer(target->renderbuffers[0], GL_COLOR_ATTACHMENT0, spec.format, spec);
    else
        attach_texture(target, spec);
    if (spec.has_depth)
        attach_renderbuffer(target->renderbuffers[1], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24,
                            spec);
}

void target_bind(Target *target, TargetSpec spec)
{
    TargetSpec current = target->spec;
    if (current.width != spec.width || current.height != spec.height ||
        current.format != spec.format || current.samples != spec.samples ||
        current.has_depth != spec.has_depth) {
        target_free(target);
        create(target, spec);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, spec.width, spec.height);
}

void target_free(Target *target)
{
    if (!target->framebuffer)
        return;
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(2, target->renderbuffers);
    *target = (Target){0};
}
