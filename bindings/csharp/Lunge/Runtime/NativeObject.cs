#nullable enable
using System;

namespace Lunge
{
    /// <summary>
    /// Something that the library holds for you. Dispose of these in any order, and as often as you like. One that you
    /// forget is freed by its finalizer. Any thread may use one, but only one thread at a time.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        private ulong handle;

        private protected NativeObject()
        {
            uint version = Native.lunge_api_version();
            if (version >= Native.ApiVersion) return;
            throw new LungeException(Status.Misuse, $"liblunge has API {version}, and this needs {Native.ApiVersion}.");
        }

        /// <summary>Frees it, if nobody did.</summary>
        ~NativeObject()
        {
            if (handle != 0) _ = Destroy(handle);
        }

        /// <summary>Its id in the C API, for native code of your own.</summary>
        /// <exception cref="ObjectDisposedException">It has been disposed of.</exception>
        public ulong Handle
        {
            get => handle != 0 ? handle : throw new ObjectDisposedException(GetType().Name);
            private protected set => handle = value;
        }

        /// <summary>Frees it.</summary>
        /// <exception cref="LungeException">It is in use, or a world's recording could not be finished.</exception>
        public void Dispose()
        {
            if (handle == 0) return;
            Status status = Destroy(handle);
            // One that is in use, by a hook or by another thread, lives on.
            if (status != Status.Misuse)
            {
                handle = 0;
                GC.SuppressFinalize(this);
            }
            LungeException.ThrowUnlessOk(status);
        }

        private protected abstract Status Destroy(ulong id);

        /// <summary>Also holds off the finalizer until the call has returned.</summary>
        private protected void Check(Status status)
        {
            LungeException.ThrowUnlessOk(status);
            GC.KeepAlive(this);
        }

        /// <summary>For a call that may run the user's code.</summary>
        private protected void CheckCallbacks(Status status)
        {
            Caller.Current.ThrowUnlessOk(status);
            GC.KeepAlive(this);
        }

        /// <summary>For the end of an expression that reads the library's memory.</summary>
        private protected T WhileAlive<T>(T value)
        {
            GC.KeepAlive(this);
            return value;
        }
    }
}
