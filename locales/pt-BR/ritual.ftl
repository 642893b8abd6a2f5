recapTitle = { $game }, { DATE($date) }
podiumTitle =
    .week = 🏆 Semana de { DATE($date) }
    .month = 🏆 Temporada de { MONTH($date) }
more = …e mais { $people }.
streak = 🔥 Sequência do servidor: **{ $days ->
        [0] { FIXED($days) } dias
        [one] { FIXED($days) } dia
       *[other] { FIXED($days) } dias
    }**. Jogue hoje para mantê-la.
streakBegun = 🔥 Jogue hoje e o servidor terá dois dias seguidos.
waiting = Um novo dia começou, e você pediu um lembrete.
champion =
    .week = 👑 **{ $who }** leva a coroa. Começa uma nova semana.
    .month = 👑 **{ $who }** leva a coroa do mês. Começa uma nova temporada.
crownPassed = 👑 A coroa passa para **{ $names }**.
sharedTitle =
    .week = 👑 A coroa foi dividida. Começa uma nova semana.
    .month = 👑 A coroa foi dividida. Começa uma nova temporada.
leaderboardButton =
    .week = Semana até agora
    .month = Este mês até agora
    .all = Ranking
playButton = Jogar

remindButton =
    .on = Me avise
    .off = Sem avisos

auditReason =
    .giveRole = Ganhou a coroa da semana
    .takeRole = Não tem mais a coroa da semana

remindDescription = Ative ou desative o aviso com o resumo de cada manhã
remindTitle = 🔔 Lembrete da manhã

reminder =
    .on = 🔔 Enquanto você jogar, aviso a cada resumo em { $channel }. `/remind` desativa isso.
    .off = 🔕 Não vou avisar você dos resumos em { $channel }.
    .lapsed = 💤 Seus avisos estão pausados até você terminar outra partida.
    .noDaily = 🔕 Não aviso ninguém enquanto a caçada diária estiver desativada.

noRecaps = Este servidor não publica resumos. A moderação pode ativá-los em `/settings` › **{ $page }**.
button = Ritual
title = 📅 Ritual diário
summaryOn = **Ritual diário:** { $parts } (fuso: { $zone })
summaryOff = **Ritual diário:** desativado (fuso: { $zone })
zone = **Fuso horário:** { $zone }. O dia acaba em { $wait }.
channelOn = **Anúncios:** { $channel } · { $time }
channelOff = **Anúncios:** desativados
roleOn = **Cargo da coroa:** { $role }
roleHeld = **Cargo da coroa:** { $role }, dado a { $who }
roleOff = **Cargo da coroa:** desativado
about = Sai um resumo por dia, e um pódio toda semana e todo mês. O cargo vai para quem fez mais pontos na semana anterior.
channelMenu = Canal de anúncios (vazio: desativado)
roleMenu = Cargo da coroa (vazio: desativado)
createRoleButton = Criar o cargo da coroa
ownRoleName = Coroa do Goldhall
zoneButton = Fuso
hourButton = Horário
askHour = A que horas devo postar o resumo e entregar a coroa? Até lá, a caçada de ontem conta para ontem.
checkButton = Verificar

done =
    .zone = Fuso horário salvo.
    .channel = Canal salvo.
    .role = Cargo salvo.
    .check = Verificado de novo.
    .hour = Horário salvo.

notMember = Não sou membro deste servidor. Me convide de novo, com o bot incluído.

channelTrouble =
    .gone = O canal de anúncios foi excluído.
    .shutOut = Preciso de Ver canal e Enviar mensagens em { $channel }.

roleTrouble =
    .gone = O cargo da coroa foi excluído.
    .everyone = Todo mundo já tem esse cargo. Deixe que eu crie um para a coroa.
    .managed = { $role } pertence a um bot ou integração, então ninguém pode dá-lo.
    .powerful = { $role } ganhou um poder de moderação, então não pode servir de prêmio.
    .unchecked = Não vejo todos os canais, então não consigo conferir se { $role } tem poderes de moderação. Deixe que eu crie um cargo.
    .noPermission = Para dar { $role }, meu cargo precisa de Gerenciar cargos, nas Configurações do servidor.
    .needsTwoFactor = Este servidor exige autenticação de dois fatores para moderar, então quem possui o bot precisa ativá-la na própria conta do Discord.
    .aboveBot = Para dar { $role }, meu cargo precisa ficar acima dele, nas Configurações do servidor.

createNeedsPermission = Para criar um cargo, meu cargo precisa de Gerenciar cargos, nas Configurações do servidor.
createRefused = O Discord não me deixou criar um cargo. Um servidor pode ter no máximo 250.
notAllowed = Você precisa de Gerenciar cargos para mudar o cargo da coroa.
aboveYou = Você só pode dar ou tirar cargos abaixo do seu mais alto, e { $role } não está.
hasPower = { $role } tem { $power }. Um prêmio não pode dar poder de moderação.
hasPowerIn = { $role } tem { $power } em { $channel }. Um prêmio não pode dar poder de moderação.
absent = { $who } { $people ->
        [one] venceu, mas saiu do servidor e não recebeu
       *[other] venceram, mas saíram do servidor e não receberam
    } o cargo.
stuck = Não tive permissão para tirar { $role } de { $who }.
halted = Essa parte fica parada até você corrigir e tocar em **Verificar**.

power =
    .Administrator = Administrador
    .ManageGuild = Gerenciar servidor
    .ManageRoles = Gerenciar cargos
    .ManageChannels = Gerenciar canais
    .BanMembers = Banir membros
    .KickMembers = Expulsar membros
    .ModerateMembers = Membros de castigo
    .ManageMessages = Gerenciar mensagens
    .ManageThreads = Gerenciar tópicos
    .ManageNicknames = Gerenciar apelidos
    .ManageWebhooks = Gerenciar webhooks
    .ManageGuildExpressions = Gerenciar expressões
    .ManageEvents = Gerenciar eventos
    .MuteMembers = Silenciar membros
    .DeafenMembers = Ensurdecer membros
    .MoveMembers = Mover membros
    .MentionEveryone = Mencionar todos
    .PinMessages = Fixar mensagens
    .BypassSlowmode = Ignorar modo lento
    .ViewAuditLog = Ver o registro de auditoria
    .ViewGuildInsights = Ver análises do servidor
    .ViewCreatorMonetizationAnalytics = Ver análises de assinaturas do servidor

zoneTitle = 🕛 Fuso horário
askRegion = **1 de 3.** Onde está a maioria das pessoas deste servidor?
askClock = **2 de 3.** Que horas são lá agora?
askCity = **3 de 3.** Escolha a cidade mais próxima, se possível no mesmo país, para acertar o horário de verão.
aboutZones = Dias e semanas viram à meia-noite deste fuso. Mudar de fuso nunca encurta o dia de hoje nem quebra sequências.
utc = UTC
regionMenu = Parte do mundo
clockMenu = A hora de lá agora
cityMenu = Cidade
cityRange = De { $first } a { $last }

region =
    .africa = África
    .americas = Américas
    .asia = Ásia e Oriente Médio
    .europe = Europa
    .pacific = Austrália e Pacífico
    .oceans = Atlântico, Índico e Antártida
