description = Los juegos y cómo empezar cada uno
title = Pulsa un juego para empezar
previews = -# ¿Solo ves botones? En Ajustes › Chat de Discord, activa **Archivos incrustados y vista previa de enlaces**.
moreButton = Más
moreTitle = Puntos y comandos
switchedOff = Desactivado en este servidor.
pointsHeading = 🏆 Puntos generales
moreHeading = Comandos
more = `/leaderboard` y `/profile` muestran quién va ganando, y `/privacy` muestra qué se guarda. El comando de cada juego tiene un `help` con sus reglas.
moreWithBot = `/watch` muestra una partida en pantalla grande, `/remind` te avisa de la búsqueda diaria y `/settings` tiene los ajustes de moderación.
anywhere = 🌍 [Añade Goldhall a tu cuenta]({ $link }) para jugar en cualquier servidor, grupo o MD.

limited =
    .view = ⚠️ Aquí me falta **Ver canal**, así que las partidas se pausan 15 minutos después del último toque. La moderación puede añadirme a este canal.
    .bot = ⚠️ Este servidor tiene mis comandos pero no mi bot, así que las partidas se pausan 15 minutos después del último toque y no puedo anunciar ni avisar. La moderación puede invitarme de nuevo, con el bot incluido.
    .guest = No soy miembro aquí, así que una partida se pausa 15 minutos tras la última pulsación. Cualquiera puede pulsar.

reduced =
    .view = Dame Ver canal aquí para mostrar todo el tablero.
    .send = Dame Enviar mensajes aquí para mostrar todo el tablero.
    .bot = Invítame con el bot incluido para mostrar todo el tablero.
    .busy = Sin imagen mientras haya mucha carga.
