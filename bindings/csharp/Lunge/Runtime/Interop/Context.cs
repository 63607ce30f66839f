#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Lunge
{
    /// <summary>
    /// What a static callback finds behind its <c>context</c>. It lives until the library releases it.
    /// </summary>
    internal abstract unsafe class Context
    {
        private static readonly RawRelease Releaser = Release;

        public static IntPtr ReleasePointer { get; } = Marshal.GetFunctionPointerForDelegate(Releaser);

        public static Context At(void* context) => (Context)GCHandle.FromIntPtr((IntPtr)context).Target;

        /// <summary>The library does not release what it has refused.</summary>
        public static Status ReleaseIfRefused(Status status, void* context)
        {
            if (status != Status.Ok) Release(context);
            return status;
        }

        public void* Lend() => (void*)GCHandle.ToIntPtr(GCHandle.Alloc(this));

        protected virtual void Released()
        {
        }

        [MonoPInvokeCallback(typeof(RawRelease))]
        private static void Release(void* context)
        {
            At(context).Released();
            GCHandle.FromIntPtr((IntPtr)context).Free();
        }
    }
}
