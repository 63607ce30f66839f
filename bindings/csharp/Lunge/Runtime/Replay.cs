#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Lunge
{
    /// <summary>A world that plays a recording as it is stepped, and takes no inputs.</summary>
    public sealed unsafe class Replay : World
    {
        /// <summary>From bytes. The setup has the parts and buttons of yours that the recording names.</summary>
        public Replay(Setup setup, ReadOnlySpan<byte> recording) : base(setup.Axes)
        {
            ulong id = 0;
            fixed (byte* bytes = &MemoryMarshal.GetReference(recording))
            {
                Opened(Native.lunge_replay_create(setup.Handle, bytes, (nuint)recording.Length, &id), id, setup);
            }
        }

        /// <summary>From a file. The setup has the parts and buttons of yours that the recording names.</summary>
        public Replay(Setup setup, string path) : base(setup.Axes)
        {
            using var text = new Utf8(path);
            ulong id = 0;
            Opened(Native.lunge_replay_open(setup.Handle, text, &id), id, setup);
        }

        /// <summary>Goes back or forward to where so many ticks have been played.</summary>
        public void Seek(ulong ticks) => Changed(Native.lunge_replay_seek(Handle, ticks));

        private void Opened(Status status, ulong id, Setup setup)
        {
            Handle = id;
            CheckCallbacks(status);
            GC.KeepAlive(setup);
        }
    }
}
