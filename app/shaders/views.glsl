// In front of every shader of the world. A pass draws one view, or two that lie side by side. With two, everything is
// drawn as twice as many instances, and the odd ones are the second view's.
//
// Positions are measured from the first view's eye, so they stay fine far from the origin.

uniform vec3 eye;
uniform vec3 second_eye;
uniform vec3 forward;               // of the first view
uniform float focal_pixels[VIEWS];  // the size in pixels of one metre, one metre away
uniform float seam;                 // the first column of the second view

#if VIEWS == 1
#define IS_SECOND false
#elif defined(VERTEX)
#define IS_SECOND ((gl_InstanceID & 1) == 1)
flat out float view_index;
#else
#define IS_SECOND (view_index > 0.5)
flat in float view_index;
#endif

// This view's entry in an array. A software renderer is slow to index by a variable.
#define OWN(entries) (IS_SECOND ? entries[VIEWS - 1] : entries[0])

vec3 own_eye() {
    return IS_SECOND ? second_eye : vec3(0);
}

// The line of sight that ends at a point. In a parallel projection, these do not start at the eye.
vec3 sight_to(vec3 point) {
    return parallel ? forward * dot(forward, point) : point - own_eye();
}

float pixels_per_metre(float away) {
    return parallel ? OWN(focal_pixels) : OWN(focal_pixels) / away;
}

#ifdef VERTEX
uniform mat4 view[VIEWS];
// Depths are drawn first by one program, and then matched by another.
#ifdef MATCHES_DEPTHS
invariant gl_Position;
#endif

// Takes a place in this view's own clip space.
void put_in_view(vec4 place) {
#if VIEWS == 2
    float side = IS_SECOND ? 1.0 : -1.0;
    view_index = IS_SECOND ? 1.0 : 0.0;
    gl_ClipDistance[0] = place.w + side * place.x;
    place.x = (place.x + side * place.w) * 0.5;
#endif
    gl_Position = place;
}

void put_at(vec3 point) {
    put_in_view(OWN(view) * vec4(point - own_eye(), 1));
}
#else
// Lines and points are clipped before they are given their width, so they can reach over the seam.
void keep_to_own_view() {
#if VIEWS == 2
    if ((gl_FragCoord.x > seam) != IS_SECOND) discard;
#endif
}
#endif
