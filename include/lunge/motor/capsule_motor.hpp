#pragma once

#include <memory>

#include "lunge/motor/motor.hpp"

namespace lunge {

/// The motor of 3D.
class CapsuleMotor final : public Motor {
public:
    CapsuleMotor();
    ~CapsuleMotor() override;
    CapsuleMotor(CapsuleMotor&& other) noexcept;
    CapsuleMotor& operator=(CapsuleMotor&& other) noexcept;

    MoveResult move(const Collision& collision, const CapsuleShape& shape, MotorState& state,
                    const MoveRequest& request) override;
    bool place(const Collision& collision, const CapsuleShape& shape, MotorState& state, Vec3 feet) override;
    bool fits(const Collision& collision, const CapsuleShape& shape, Vec3 feet) override;
    std::optional<CastHit> cast(const Collision& collision, const CapsuleShape& shape, Vec3 feet, Vec3 move) override;
    std::optional<Corner> find_ledge(const Collision& collision, const CapsuleShape& shape,
                                     const LedgeSearch& search) override;
    [[nodiscard]] float clearance(const CapsuleShape& shape, Vec3 normal) const override;

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace lunge
