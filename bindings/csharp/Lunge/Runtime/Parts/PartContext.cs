#nullable enable
using System;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

namespace Lunge
{
    /// <summary>Each is named as its method is.</summary>
    internal enum Hook { Spawn, Tick, Hear, Intercept, Receive, Wants, Enter, Update, Exit }

    /// <summary>The library's way to a part. Its callbacks are static and not generic, for IL2CPP.</summary>
    internal sealed unsafe class PartContext : Context
    {
        // In the order of Hook.
        private static readonly RawHook[] Callbacks =
            { Spawn, Tick, Hear, Intercept, Receive, Wants, Enter, Update, Exit };

        private readonly Part part;
        private readonly Axes axes;

        private PartContext(Part part, Axes axes) => (this.part, this.axes) = (part, axes);

        public static Status Add(ulong setup, Axes axes, Part part)
        {
            using var texts = new Texts();
            RawField[] fields = part.Layout.Describe(texts);
            fixed (byte* tuning = new byte[part.Layout.Size])
            fixed (RawField* firstField = fields)
            {
                RawPartDef raw = part.Describe(axes, tuning);
                raw.Name = texts.Add(part.Name.ToString());
                raw.Meaning = texts.Add(part.Meaning);
                SetHooks(ref raw, part);
                raw.Release = ReleasePointer;
                raw.Context = new PartContext(part, axes).Lend();
                Status status = Native.lunge_setup_add_part(
                    setup, &raw, (nuint)sizeof(RawPartDef), firstField, (nuint)sizeof(RawField), (nuint)fields.Length);
                return ReleaseIfRefused(status, raw.Context);
            }
        }

        private static void SetHooks(ref RawPartDef raw, Part part)
        {
            // A hook that does nothing would still cost a call for each actor. If a trimmer hides one, it is kept.
            MethodInfo[] methods = part.GetType().GetMethods(BindingFlags.Instance | BindingFlags.NonPublic);
            IntPtr Pointer(Hook hook)
            {
                MethodInfo[] named = Array.FindAll(methods, method => method.Name == hook.ToString());
                bool isEmpty = named.Length == 1 && named[0].DeclaringType.Assembly == typeof(Part).Assembly;
                return isEmpty ? default : Marshal.GetFunctionPointerForDelegate(Callbacks[(int)hook]);
            }

            (raw.Spawn, raw.Tick, raw.Hear) = (Pointer(Hook.Spawn), Pointer(Hook.Tick), Pointer(Hook.Hear));
            (raw.Intercept, raw.Receive) = (Pointer(Hook.Intercept), Pointer(Hook.Receive));
            if (raw.Machine == Machine.NoMachine) return;
            (raw.Wants, raw.Enter) = (Pointer(Hook.Wants), Pointer(Hook.Enter));
            (raw.Update, raw.Exit) = (Pointer(Hook.Update), Pointer(Hook.Exit));
        }

        private static uint Run(Hook hook, RawCall* call)
        {
            try
            {
                var context = (PartContext)At(call->Context);
                Self.BeginHook();
                return context.part.Run(hook, new Self(call, context.axes)) ? 1u : 0u;
            }
            catch (Exception exception)
            {
                Caller.Current.Caught(exception);
                fixed (byte* message = Describe(exception)) _ = Native.lunge_self_fail(call->Self, message);
                return 0;
            }
        }

        // Nothing here may throw, and an exception's Message is the user's code too.
        private static byte[] Describe(Exception exception)
        {
            string text = exception.GetType().Name;
            try
            {
                text += ": " + exception.Message;
            }
            catch (Exception second)
            {
                text += ", whose message threw " + second.GetType().Name;
            }
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Spawn(RawCall* call) => Run(Hook.Spawn, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Tick(RawCall* call) => Run(Hook.Tick, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Hear(RawCall* call) => Run(Hook.Hear, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Intercept(RawCall* call) => Run(Hook.Intercept, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Receive(RawCall* call) => Run(Hook.Receive, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Wants(RawCall* call) => Run(Hook.Wants, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Enter(RawCall* call) => Run(Hook.Enter, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Update(RawCall* call) => Run(Hook.Update, call);

        [MonoPInvokeCallback(typeof(RawHook))]
        private static uint Exit(RawCall* call) => Run(Hook.Exit, call);
    }
}
