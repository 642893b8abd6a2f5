description = Un enlace para ver la partida de este canal en pantalla grande
link =
    .live = 📺 **{ $game }**, en directo: { $link }
        Ábrelo y comparte pantalla en un canal de voz, o pásalo. Quien tenga el enlace verá los nombres de quienes juegan.
    .over = 📺 **{ $game }**, grabación: { $link }
        Quien tenga el enlace verá los nombres de quienes jugaron.
    .unrecorded = 📺 **{ $game }**: { $link }
        Quien tenga el enlace verá los nombres de quienes jugaron.
offOnHost = La página para mirar está desactivada. Quien gestiona este bot puede activarla con `WATCH_PORT`.
offInServer = La página para mirar está desactivada en este servidor. La moderación puede activarla en `/settings`.
noGame = No hay ninguna partida que mirar en este canal. `/help` empieza una.

clip =
    .button = Clip
    .alt = Animación acelerada de esta partida de { $game }, que acaba con el resultado.
    .cannotAttach = No puedo publicar un clip aquí sin **Adjuntar archivos**. La moderación puede dármelo.
    .none = No hay grabación de esa partida con la que hacer un clip.
    .busy = Ahora no doy abasto para hacer un clip. Prueba dentro de un minuto.

page =
    .sound = Sonido
    .play = Reproducir
    .pause = Pausa
    .back = Paso atrás
    .forward = Paso adelante
    .speed = Velocidad
    .position = Posición
    .standings = Clasificación
    .teams = Equipos
    .offline = Reconectando…
    .full = Hay demasiada gente mirando. La página volverá a intentarlo.
    .gone = Este enlace no muestra ninguna partida. Pide otro en Discord.
    .noRecording = Esta partida no tiene una grabación que se pueda reproducir.
