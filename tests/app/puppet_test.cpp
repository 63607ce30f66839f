#include "figures/puppet.hpp"

#include <gmock/gmock.h>

#include "figures/clip_names.hpp"
#include "lunge/combat/attacks.hpp"
#include "support/gltf_sample.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

Result<Rig> rig_from(const std::string& glb) {
    TempFolder folder;
    folder.write("figure.glb", glb);
    return load_rig(folder.path(), "Figure.GLB");
}

TEST(Puppets, BlendClipsAndKeepAnAttackToTheUpperBody) {
    const Rig rig = value_of(rig_from(skinned_sample().glb()));
    std::vector<std::string> warnings;
    const app::Puppet puppet(rig, {}, {}, warnings);
    EXPECT_THAT(warnings, testing::IsEmpty());
    const auto posed = [&puppet](const app::Posture::Clips& clips) {
        return puppet.pose({}, 2, {.clip = Animation::Clip::attack, .phase = 1}, {.clips = clips}, 180);
    };
    const auto drop = [&](const app::Posture::Clips& clips) { return -posed(clips)[0][3].y; };
    const auto twist = [&](const app::Posture::Clips& clips) {
        return std::abs(wrap_degrees(yaw_of(posed(clips)[1][0]) - yaw_of(posed(clips)[0][0])));
    };
    EXPECT_NEAR(drop({.run = 1}), 0.5, 1e-4);
    EXPECT_NEAR(drop({.run = 0.5F}), 0.25, 1e-4);
    EXPECT_NEAR(twist({.attack = 0.5F}), 45, 0.1);
    EXPECT_NEAR(drop({.run = 1, .attack = 1}), 0, 1e-4);
    EXPECT_NEAR(drop({.run = 1, .attack = 1, .masked = 1}), 0.5, 1e-4);
    EXPECT_NEAR(twist({.run = 1, .attack = 1, .masked = 1}), 90, 0.1);
}

TEST(Puppets, TakeTheClipsThatAreNamedAndWarnOfMistakes) {
    const Rig rig = value_of(rig_from(skinned_sample().glb()));
    std::vector<std::string> warnings;
    const app::Puppet puppet(rig, {.clips = "Death = punch, run =, idle = Nap, fly = Run", .upper_body = "neck"}, {},
                             warnings);
    EXPECT_EQ(puppet.clip(app::Puppet::Role::death)->name, "Punch");
    EXPECT_EQ(puppet.clip(app::Puppet::Role::run), nullptr);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("no clip 'nap'; there are Run, Punch"),
                                               testing::HasSubstr("'fly = run' is not ROLE = CLIP"),
                                               testing::HasSubstr("no joint 'neck'")));
}

TEST(Puppets, PlayTheClipThatIsNamedForAState) {
    const Rig rig = value_of(rig_from(skinned_sample().glb()));
    std::vector<std::string> warnings;
    const app::Puppet puppet(rig, {.clips = "Melee = Run, grapple = Punch"}, {}, warnings);
    EXPECT_THAT(warnings, testing::IsEmpty());
    const auto posed = [&puppet](const app::ShownState& state) {
        return puppet.pose({}, 2, {.clip = Animation::Clip::attack, .phase = 1},
                           {.clips = {.attack = state.is_action ? 1.0F : 0.0F}}, 0, {&state, 1});
    };
    const auto twist = [&](const app::ShownState& state) {
        return std::abs(wrap_degrees(yaw_of(posed(state)[1][0]) - yaw_of(posed(state)[0][0])));
    };
    const app::ShownState melee{.label = "melee", .phase = 0.5F, .weight = 1, .is_action = true};
    EXPECT_NEAR(posed(melee)[0][3].y, -0.5, 1e-4);
    EXPECT_NEAR(twist(melee), 0, 0.1);
    EXPECT_NEAR(twist({.label = "gun", .phase = 1, .weight = 1, .is_action = true}), 90, 0.1);
    const float seconds = puppet.clip(app::Puppet::Role::attack)->seconds;
    EXPECT_NEAR(twist({.label = "grapple", .time = 2.5F * seconds, .weight = 1}), 45, 0.1);
}

// The share of the way through "Punch", or less than 0 for "Run", that an action shows at a phase.
float punch_shown(const app::Puppet& puppet, const std::string& label, float phase) {
    const app::ShownState state{label, phase, 0, 1, true};
    const auto bones = puppet.pose({}, 2, {}, {}, 0, {&state, 1});
    return std::abs(wrap_degrees(yaw_of(bones[1][0]) - yaw_of(bones[0][0]))) / 90 + bones[0][3].y;
}

Parts with_attacks(const std::vector<std::pair<std::string, std::string>>& names_and_clips) {
    Attacks attacks;
    for (const auto& [name, clip] : names_and_clips) attacks.list.push_back({Symbol(name), {.clip = Symbol(clip)}});
    Parts parts;
    parts.set(attacks);
    return parts;
}

TEST(Puppets, PlayAClipForEachAttackWithItsBlowAtTheActiveMoment) {
    const Rig rig = value_of(rig_from(skinned_sample().glb()));
    std::vector<std::string> warnings;
    const app::Puppet puppet(rig, {.clips = "jab = Punch @ 0.2, sweeps = Run, reload = Run"},
                             with_attacks({{"Jab", "sweeps"}, {"low", "Sweeps"}, {"hook", "punch"}, {"punch", ""}}),
                             warnings);
    EXPECT_THAT(warnings, testing::IsEmpty());
    EXPECT_NEAR(punch_shown(puppet, "Jab", 0.25F), 0.1, 0.02);
    EXPECT_NEAR(punch_shown(puppet, "Jab", 0.5F), 0.2, 0.02);
    EXPECT_NEAR(punch_shown(puppet, "Jab", 0.75F), 0.6, 0.02);
    for (const std::string label : {"hook", "punch"}) EXPECT_NEAR(punch_shown(puppet, label, 0.5F), 0.5, 0.01) << label;
    for (const std::string label : {"low", "reload"})
        EXPECT_NEAR(punch_shown(puppet, label, 0.5F), -0.5, 0.01) << label;
}

TEST(Puppets, GuessTheClipsOfABlockADodgeAndAReload) {
    Rig rig = value_of(rig_from(skinned_sample().glb()));
    for (const auto& [state, clip] :
         {std::pair("block", "Sword_Guard"), {"dodge", "Armature|Roll"}, {"reload", "Reloading"}}) {
        std::vector<std::string> warnings;
        rig.clips[1].name = clip;
        EXPECT_NEAR(punch_shown(app::Puppet(rig, {}, {}, warnings), state, 0.5F), 0.5, 0.01) << state;
    }
}

TEST(Puppets, WarnOfAnAttacksClipThatIsMissingOrTooShort) {
    const Rig rig = value_of(rig_from(skinned_sample().glb()));
    std::vector<std::string> warnings;
    const app::Puppet puppet(rig, {.clips = "jab = Punch @ 2, jub = Run"},
                             with_attacks({{"jab", ""}, {"low", "sweep"}}), warnings);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("'Punch' is 1 s long"),
                                               testing::HasSubstr("'jub = run' is not"),
                                               testing::HasSubstr("of 'low': there is no clip 'sweep'")));
}

std::string guessed(std::string_view role, const std::vector<std::string>& names) {
    std::vector<Rig::Clip> clips(names.size(), {.tracks = {{}}});
    for (std::size_t at = 0; at < names.size(); ++at) clips[at].name = names[at];
    const Rig::Clip* found = app::guess_clip(clips, role);
    return found != nullptr ? found->name : "none";
}

TEST(Puppets, GuessRolesFromWholeWords) {
    const std::vector<std::string> traps{"Sit_Chair", "Stairs",   "Soldier",   "White",     "Trunk", "Change",
                                         "Troll",     "Standard", "Swim_Idle", "WallSlide", "Remove"};
    for (const std::string_view role : app::Puppet::role_names) EXPECT_EQ(guessed(role, traps), "none") << role;
    EXPECT_EQ(guessed("slide", traps), "none");
    for (const char* name : {"Armature|run", "RUN", "Running_A", "FastRun02", "runcycle", "NPCRun.001"})
        EXPECT_EQ(guessed("run", {"WallRun", "Walk", name, "RunHit"}), name);
    EXPECT_EQ(guessed("air", {"Fall_Dead", "Jump_Loop"}), "Jump_Loop");
    const std::vector<std::string> moves{"Run", "Wall_Run_L", "Sliding", "Swim_Idle", "Swimming", "Climb", "Ladder_Up"};
    EXPECT_EQ(guessed("wall_run", moves), "Wall_Run_L");
    EXPECT_EQ(guessed("slide", moves), "Sliding");
    EXPECT_EQ(guessed("swim", moves), "Swimming");
    EXPECT_EQ(guessed("ladder", moves), "Ladder_Up");
}

TEST(Puppets, ClimbALadderAsFarAsTheBodyDoes) {
    Rig rig = value_of(rig_from(skinned_sample().glb()));
    rig.clips[0].name = "Ladder";
    std::vector<std::string> warnings;
    const app::Puppet puppet(rig, {}, {}, warnings);
    const app::ShownState state{.label = "ladder", .time = 0.9F, .weight = 1};
    EXPECT_NEAR(puppet.pose({up(0.3F)}, 2, {}, {}, 0, {&state, 1})[0][3].y, 0.3 - 0.25, 1e-4);
}

TEST(Puppets, WarnWhenNoClipHasARoleUnlessTheSceneHasSpoken) {
    Rig rig = value_of(rig_from(skinned_sample().glb()));
    rig.clips[0].name = "mixamo.com";
    rig.clips[1].name = "Take 001";
    std::vector<std::string> warnings;
    const app::Puppet still(rig, {.clips = "idle ="}, {}, warnings);
    const app::Puppet puppet(rig, {.model = "hero.glb"}, {}, warnings);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::ContainsRegex("hero.glb will not move.*mixamo.com, Take 001")));
}

TEST(Puppets, StayOnTheirBodiesAndKeepTheirSway) {
    Rig rig = value_of(rig_from(skinned_sample().glb()));
    // The hips hang from a node that is turned and in other units, as an armature's often is.
    rig.joints[0].rest = {{}, {0, 0.7071068F, 0, 0.7071068F}, {0.5F, 0.5F, 0.5F}};
    rig.joints[1].parent = 0;
    const auto hips_in = [&rig](const std::string& clip, const app::Posture::Clips& shown,
                                const std::vector<std::array<float, 4>>& places) {
        rig.clips[0] = {clip, 1, {{1, Rig::Track::Moves::position, false, {0, 0.5F, 1}, places}}};
        std::vector<std::string> warnings;
        const app::Puppet puppet(rig, {}, {}, warnings);
        return puppet.pose({}, 2, {.locomotion = {.since_jump = 0.5F}}, {.clips = shown}, 180)[0][3];
    };
    EXPECT_NEAR(length(hips_in("Run", {.run = 1}, {{0, 0, -2}, {0, 0, 5}, {0, 0, 6}})), 0, 1e-4);
    EXPECT_NEAR(length(hips_in("Run", {.run = 1}, {{}, {0.06F, 0.08F, 3}, {0, 0, 6}})), 0.1, 1e-4);
    EXPECT_NEAR(length(hips_in("Run", {.run = 1}, {{}, {0, 0, 5}, {}})), 0.5, 1e-4);
    EXPECT_NEAR(length(hips_in("Run", {.run = 1}, {{}, {0, 2, 0}, {0, 4, 0}})), 0, 1e-4);
    EXPECT_NEAR(length(hips_in("Jump", {.air = 1}, {{}, {0, 2, 1}, {0, 0, 2}})), 0, 1e-4);
}

TEST(Puppets, AFileWhoseSkinNamesNoNodeIsRefused) {
    GltfSample sample = skinned_sample();
    sample.root_keys.replace(sample.root_keys.find("[1,2]"), 5, "[1,7]");
    const Result<Rig> rig = rig_from(sample.glb());
    ASSERT_FALSE(rig);
    EXPECT_THAT(rig.error().message(), testing::AllOf(testing::HasSubstr("figure.glb"), testing::HasSubstr("joints")));
}

}  // namespace
}  // namespace lunge::test
