#nullable enable

namespace Lunge
{
    /// <summary>
    /// What scenes are made with: your axes, parts, buttons, solids, files and threads. What was made with it lives on
    /// after it is disposed of.
    /// </summary>
    public sealed unsafe class Setup : NativeObject
    {
        /// <summary>An empty setup. All that is made with it speaks in <paramref name="axes"/>.</summary>
        public Setup(Axes axes, Host? host = null)
        {
            Axes = axes.Checked();
            RawHost lent = HostContext.Describe(host ?? new Host());
            ulong id;
            Check(Context.ReleaseIfRefused(Native.lunge_setup_create(&lent, (nuint)sizeof(RawHost), &id),
                lent.Context));
            Handle = id;
        }

        /// <summary>The coordinate system that you chose.</summary>
        public Axes Axes { get; }

        /// <summary>
        /// Adds to the level of each scene that is made from now on. Enemies plan their paths round it.
        /// </summary>
        public void AddSolid(Geometry geometry, SolidProperties? properties = null) => Check(geometry.Lend(
            Axes, properties?.Name, properties?.ToLines(Axes),
            (mesh, size) => Native.lunge_setup_add_solid(Handle, mesh, size)));

        /// <summary>
        /// Adds a shape for <see cref="World.SetCollider"/>, about its own origin, and gives its number.
        /// </summary>
        public uint AddShape(Geometry geometry, SolidProperties? properties = null)
        {
            uint shape;
            uint* result = &shape;
            Check(geometry.Lend(Axes, properties?.Name, properties?.ToLines(Axes),
                (mesh, size) => Native.lunge_setup_add_shape(Handle, mesh, size, result)));
            return shape;
        }

        /// <summary>Adds a button of your own, up to 40.</summary>
        public Buttons AddButton(string name)
        {
            using var text = new Utf8(name);
            ulong button;
            Check(Native.lunge_setup_add_button(Handle, text, &button));
            return (Buttons)button;
        }

        /// <summary>
        /// Adds an ability or a brain state, which a scene can then give to any kind as a table. It takes the place of
        /// a built-in part of that name.
        /// </summary>
        public void AddPart(Part part) => Check(PartContext.Add(Handle, Axes, part));

        /// <summary>Reads a scene or a level file, and bakes its navigation.</summary>
        /// <param name="path">The files that it names are relative to it.</param>
        /// <param name="carryFrom">The game whose health, items and variables this scene goes on with.</param>
        public Scene LoadScene(string path, World? carryFrom = null) => new Scene(this, path, null, carryFrom);

        /// <summary>
        /// Reads a scene's TOML, which is right-handed whatever your axes are, and bakes its navigation.
        /// </summary>
        /// <param name="text">The TOML.</param>
        /// <param name="path">What to call it in messages. The files that it names are relative to this.</param>
        /// <param name="carryFrom">The game whose health, items and variables this scene goes on with.</param>
        public Scene ParseScene(string text, string? path = null, World? carryFrom = null) =>
            new Scene(this, path, text, carryFrom);

        private protected override Status Destroy(ulong id) => Native.lunge_setup_destroy(id);
    }
}
