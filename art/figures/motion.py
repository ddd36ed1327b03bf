"""The clips, as poses computed from a phase. Feet are placed first and legs solved to fit, so nothing skates."""

from dataclasses import dataclass
from functools import partial

from figures.rig import SIDES, Pose, Skeleton, sampled
from kit.maths import Vec, X, Y, Z, ease, mix, sin, turn
from kit.scene import Clip


@dataclass(frozen=True)
class Gait:
    """Lengths are for a skeleton of size 1."""

    stride: float  # Metres covered by a whole cycle, of two steps.
    contact: float  # The share of the cycle that a foot is down.
    trail: float  # How far behind the hips a foot is, halfway through its contact.
    lift: float  # Of a foot as it swings.
    push_off: float  # The foot's pitch as it leaves the ground.
    crouch: float  # How far the hips are lowered, on average.
    bob: float  # How far above that they are over a planted foot. A run sinks there instead.
    lean: float
    arm_swing: float
    elbow: float
    wind: float  # 0 to 1: how far tail, ears and scarf stream out behind.


WALK = Gait(stride=1.6, contact=0.52, trail=0.04, lift=0.09, push_off=42, crouch=0.044, bob=0.032, lean=4,
            arm_swing=30, elbow=22, wind=0.25)
RUN = Gait(stride=3.0, contact=0.26, trail=0.1, lift=0.3, push_off=58, crouch=0.05, bob=-0.045, lean=15,
           arm_swing=52, elbow=80, wind=1)
LEFT_FOOT_UNDER = 0.25  # The phase at which the left foot is halfway through its contact, in every gait.
HEEL_STRIKE = -18  # The foot's pitch as it lands.


def wave(phase: float, cycles: int = 1, lag: float = 0) -> float:
    return sin(360 * (phase * cycles - lag))


def pulse(phase: float, at: float, width: float) -> float:
    return ease(width, 0, abs(phase - at))


def blink(phase: float) -> float:
    """How open the eyes are, through a loop of a few seconds."""
    return 1 - 0.9 * pulse(phase, 0.75, 0.035)


def rhythm(phase: float) -> tuple[float, float, float]:
    """Each from -1 to 1: how far the hips are over a foot, the left foot is ahead, and the weight is on the left."""
    return (wave(phase, 2, 2 * LEFT_FOOT_UNDER - 0.25), wave(phase, 1, LEFT_FOOT_UNDER - 0.5),
            wave(phase, 1, LEFT_FOOT_UNDER - 0.25))


def footfall(skeleton: Skeleton, gait: Gait, phase: float) -> tuple[Vec, float]:
    """The ankle's offset from rest, and the foot's pitch, at a phase counted from its landing."""
    travel = gait.stride * gait.contact
    if phase < gait.contact:
        t = phase / gait.contact
        ahead, height = travel * (0.5 - t), 0.0
        pitch = HEEL_STRIKE * ease(0.25, 0, t) + gait.push_off * ease(0.5, 1.15, t)
    else:
        t = (phase - gait.contact) / (1 - gait.contact)
        follow_through = gait.wind * 0.35 * t * (1 - t) * (1 - 2 * t)
        ahead = travel * (ease(0, 1, t) - 0.5 - 3 * follow_through)
        height = gait.lift * sin(180 * t) * mix(1.35, 0.55, t)
        pitch = mix(gait.push_off * (ease(0.5, 1.15, 1) + gait.wind * sin(180 * t)), HEEL_STRIKE, ease(0.1, 0.9, t))
    from_pivot = Vec(0, skeleton.joints["FootL"].y, -(skeleton.toe if pitch > 0 else skeleton.heel))
    roll = turn(X, pitch).apply(from_pivot) - from_pivot
    return Vec(0, height, ahead - gait.trail) * skeleton.size + roll, pitch


def trail_behind(pose: Pose, phase: float, wind: float, bounce: float, wag: float) -> None:
    """The loose parts. Each link follows the last a little late, bouncing twice a cycle and wagging once."""
    for link in (1, 2, 3):
        pose.bend(f"Tail{link}", pitch=-9 * wind + bounce * wave(phase, 2, 0.3 + 0.14 * link),
                  yaw=wag * wave(phase, 1, 0.12 * link))
    pose.bend("Scarf1", pitch=58 * wind + bounce * wave(phase, 2, 0.45), yaw=wag * wave(phase, 1, 0.3) / 2)
    pose.bend("Scarf2", pitch=12 * wind + 2.2 * bounce * wave(phase, 2, 0.7))
    for side, sign in SIDES:
        pose.bend("Ear" + side, pitch=-16 * wind + bounce * wave(phase, 2, 0.6),
                  roll=sign * bounce * wave(phase, 2, 0.5) * 0.7)
        pose.bend("Wing" + side, yaw=sign * (14 + bounce) * wave(phase, 4))


def step(skeleton: Skeleton, gait: Gait, phase: float, side: str) -> tuple[Vec, float]:
    """Where one ankle is, and its foot's pitch."""
    landing = LEFT_FOOT_UNDER - gait.contact / 2 + (0 if side == "L" else 0.5)
    offset, pitch = footfall(skeleton, gait, (phase - landing) % 1)
    return skeleton.joints["Foot" + side] + offset, pitch


def stride(skeleton: Skeleton, gait: Gait, phase: float) -> Pose:
    over_foot, left_ahead, on_left = rhythm(phase)
    pose = Pose(skeleton, Vec(0.015 * on_left, gait.bob * over_foot - gait.crouch, 0) * skeleton.size)
    pose.bend("Hips", pitch=gait.lean / 2, yaw=-9 * left_ahead, roll=2.5 * on_left)
    pose.bend("Chest", pitch=gait.lean / 2 + 1.5 * over_foot, yaw=19 * left_ahead, roll=-4 * on_left)
    pose.bend("Head", pitch=-0.75 * gait.lean + 2 * wave(phase, 2, 0.45), yaw=-8 * left_ahead, roll=3 * on_left)
    for side, sign in SIDES:
        pose.plant(side, *step(skeleton, gait, phase, side))
        pose.bend("Arm" + side, pitch=sign * gait.arm_swing * left_ahead + 8 * gait.wind, roll=sign * 6)
        pose.bend("Forearm" + side, pitch=-gait.elbow + sign * 14 * left_ahead)
    trail_behind(pose, phase, gait.wind, bounce=5 + 7 * gait.wind, wag=11)
    return pose


def idle(skeleton: Skeleton, phase: float) -> Pose:
    """Breathes, shifts its weight, glances about, flicks an ear and blinks."""
    breath, sway = wave(phase, 2), wave(phase)
    pose = Pose(skeleton, Vec(0.014 * sway, 0.008 * breath - 0.016, 0) * skeleton.size)
    pose.eyes_open = blink(phase)
    pose.bend("Hips", roll=1.5 * sway)
    pose.bend("Chest", pitch=-1.5 * breath, roll=-2.5 * sway)
    pose.bend("Head", pitch=2 * wave(phase, 2, 0.15) - 2, yaw=10 * sway, roll=4 * wave(phase, 1, 0.1))
    for side, sign in SIDES:
        pose.plant(side, skeleton.joints["Foot" + side] + X * (sign * 0.025), 0)
        pose.bend("Arm" + side, pitch=3, roll=sign * (2 + 2 * breath))
        pose.bend("Forearm" + side, pitch=-16 - 3 * wave(phase, 2, 0.1))
    trail_behind(pose, phase, wind=0, bounce=2, wag=15)
    pose.bend("EarL", roll=-24 * pulse(phase, 0.375, 0.045))
    return pose


def jump(skeleton: Skeleton, phase: float) -> Pose:
    """Rising: one knee up, the other leg trailing, a fist in the air, and all that is loose dragged down."""
    pose = Pose(skeleton)
    drift = wave(phase)
    pose.bend("Hips", pitch=4, yaw=-8)
    pose.bend("Chest", pitch=-6, yaw=16, roll=-4)
    pose.bend("Head", pitch=-9, yaw=-8)
    pose.plant("L", skeleton.joints["FootL"] + Vec(0, 0.36 + 0.015 * drift, 0.16) * skeleton.size, 20)
    pose.plant("R", skeleton.joints["FootR"] + Vec(0, 0.11, -0.26 - 0.015 * drift) * skeleton.size, 62)
    pose.bend("ArmL", pitch=42 + 3 * drift, roll=22)
    pose.bend("ForearmL", pitch=-40)
    pose.bend("ArmR", pitch=-118 + 3 * drift, roll=-30)
    pose.bend("ForearmR", pitch=-42)
    trail_behind(pose, phase, wind=1.8, bounce=3, wag=3)
    pose.bend("Scarf1", pitch=20 + 4 * wave(phase, 2))
    return pose


def fall(skeleton: Skeleton, phase: float) -> Pose:
    """Falling: arms out and flapping, feet pedalling, and all that is loose blown upward."""
    pose = Pose(skeleton, eyes_open=1.12)
    pose.bend("Hips", pitch=3)
    pose.bend("Chest", pitch=4, roll=2 * wave(phase))
    pose.bend("Head", pitch=8)
    for side, sign in SIDES:
        pedal = Y * (0.15 + sign * 0.06 * wave(phase)) + Z * (sign * 0.1 * wave(phase, 1, 0.25)) + X * (sign * 0.07)
        pose.plant(side, skeleton.joints["Foot" + side] + pedal * skeleton.size, 18)
        pose.bend("Arm" + side, yaw=12 * wave(phase), roll=sign * (92 + 10 * wave(phase, 2)))
        pose.bend("Forearm" + side, roll=sign * (30 + 12 * wave(phase, 2, 0.2)))
    trail_behind(pose, phase, wind=-0.2, bounce=6, wag=6)
    pose.bend("Scarf1", pitch=120 + 9 * wave(phase, 2))
    return pose


def ground_clips(skeleton: Skeleton) -> list[Clip]:
    return [sampled("Idle", 4, 64, partial(idle, skeleton)),
            sampled("Walk", 0.9, 48, partial(stride, skeleton, WALK)),
            sampled("Run", 0.6, 48, partial(stride, skeleton, RUN))]


def air_clips(skeleton: Skeleton) -> list[Clip]:
    return [sampled("Jump", 0.8, 16, partial(jump, skeleton)), sampled("Fall", 0.7, 24, partial(fall, skeleton))]
