cpu = CPU { $number }

button =
    .join = Unirme
    .start = Empezar
    .leave = Salir
    .rematch = Revancha
    .stay = No, sigo jugando
    .standings = Puestos
    .higher = ▲ Arriba
    .lower = ▼ Abajo

lobby =
    .open = Quien falte puede pulsar **Unirme**. { $start }
    .hostStarts = { $host } pulsa **Empezar** cuando no falte nadie.
    .anyoneStarts = Cualquiera de la mesa puede **Empezar**.

andMore = { $names } y { $more } más
queue = ⏳ Esperan un lugar: { $count }
ownPlace = **#{ $place }** de { $count }
alsoTied = Y { $count } más en ese puesto.
page = Página { $page } de { $pages }

walkover =
    .won = 🏆 { $who } gana: el resto se fue.
    .tooEarly = { $rivals ->
        [one] Su rival se fue
       *[other] Sus rivales se fueron
    } demasiado pronto para que la victoria puntúe. { $who } no pierde nada.

unrankedWin =
    .late = La victoria no puntúa: quien ganó se unió tarde.
    .cameBack = La victoria no puntúa: quien ganó salió y volvió.
    .noRival = La victoria no puntúa: ningún rival jugó de principio a fin.

refusal =
    .over = Esta partida terminó. Pulsa **Revancha** para jugar otra.
    .notStarted = La partida no ha empezado. Pulsa **Unirme** para entrar y **Empezar** para jugar.
    .started = Esta partida ya empezó.
    .tooLate = Esta partida está en marcha y no admite a nadie más. Únete a la siguiente.
    .seated = Ya tienes lugar en esta mesa.
    .seatedInCrowd = ✅ Ya estás dentro.
    .queued = ⏳ No quedan lugares. Tienes el número { $place } en la cola y entrarás cuando se libere uno.
    .leftQueue = Saliste de la cola.
    .joinFirst = Aún no tienes lugar en esta mesa. Pulsa **Unirme**.
    .watching = No juegas en esta partida. Puedes unirte a la siguiente.
    .hasLeft = Saliste de esta partida. Puedes unirte a la siguiente.
    .full = Esta mesa tiene { $capacity ->
        [one] { $capacity } lugar
       *[other] { $capacity } lugares
    } y no cabe nadie más.
    .notHost = Eso lo decide { $host }, que organiza. Si tarda mucho, decide cualquiera de la mesa.
    .rejoinTooSoon = Acabas de salir. Podrás volver en { $wait }.
