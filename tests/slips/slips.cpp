// Parts and systems whose hooks would never run. With LUNGE_SLIPS defined, each must stop the compiler with the words
// in its comment. Without it, the sound ones beside them must compile.

#include "lunge/sim/self.hpp"
#include "lunge/sim/tick.hpp"

namespace {

using namespace lunge;

struct Named {
    static constexpr Name name{"named"};
};

struct State : Named {
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 1;

    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }
    bool update(Self& /*self*/) const { return true; }
};

// A helper may have any name, so long as the hook is there too, or it is private.
struct WithHelpers final : Named {
    std::string label;

    void on_tick(Self& self) const { update(self); }
    void tick(Self& self) const { on_tick(self); }

private:
    void update(Self& /*self*/) const {}
};

#ifdef LUNGE_SLIPS
struct Misspelt : Named {  // says: 'recieve' would never be called: name it 'receive'
    void recieve(Self&, const Effect&) const;
};
struct NoMachine : Named {  // says: give the part a 'machine', or use 'tick'
    bool update(Self&) const;
};
class Hidden : public Named {  // says: 'tick' would never be called: make it public
    void tick(Self&) const;
};
struct Overloaded : Named {  // says: 'receive' would never be called: make it public, with no overload
    void receive(Self&, const Effect&) const;
    void receive(Self&, const Damage&) const;
};
struct NoActive : State {  // says: give the state a 'struct Active'
    void exit(Self&) const;
};
struct Unchecked : Named {  // says: 'isValid' would never be called
    struct Kept {
        int count = 0;
        bool isValid() const;
    };
};
struct Misplaced : Named {  // says: they belong in 'Kept', 'Active' or 'Row'
    bool follow_edit(const LevelEdit&);
};
struct NoRun : Named {  // says: 'tick' would never be called: name it 'run'
    void tick(Tick&) const;
};
struct HalfBaked : Named {  // says: give the system 'baked' too
    std::optional<Error> adopt(std::span<const std::byte>);
};

const std::array<Part, 7> parts{Misspelt{}, NoMachine{}, Hidden{}, Overloaded{}, NoActive{}, Unchecked{}, Misplaced{}};
const std::array<System, 2> systems{NoRun{}, HalfBaked{}};
#endif

}  // namespace

int main() {
    const std::array<Part, 2> sound{State{}, WithHelpers{}};
    return sound[1].type().tick != nullptr ? 0 : 1;
}
