description = O que fica guardado sobre você e como exportar ou apagar
title = 🔒 O que o Goldhall guarda
storedName = Seu ID do Discord e seu nome exibido, em cada servidor onde você jogou.
storedGames = Suas partidas, noites de jogos e jogadas, com o canal delas, até { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } depois de acabarem.
storedResults = Seus resultados, posições, insígnias, sequência e duelos, até você apagar.
storedLimits = Quem você superou hoje, para limitar os pontos. Isso some no dia seguinte.
storedRitual = Seu lembrete, inscrições e cargo de campeão, e por 90 dias as ações da moderação sobre você.
dailyMark = Se você apagar seus dados depois de começar a caçada diária de hoje, uma marca sem seu nome nem ID impede uma segunda tentativa. Ela some no fim do dia.
limits = O Goldhall não consegue ler suas mensagens e os nomes só saem do Discord por um link do `/watch` ou para o programa de um jogador na masmorra. Os dados de um servidor são apagados { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } após a remoção do bot, ou após o último uso dos comandos ali sem ele.
policy = Política de privacidade
backups = { $count ->
        [one] { $count } backup diário é guardado, e o que você apaga fica nele até outro o substituir.
       *[other] Os últimos { $count } backups diários são guardados, e o que você apaga fica neles até outros os substituírem.
    } As demais cópias dependem de quem administra o bot.
backupsByOperator = Apagar não afeta os backups feitos por quem administra o bot. A política de privacidade dessa pessoa diz quanto eles duram.
otherHosts = Este bot roda em várias máquinas, e estes botões só alcançam a deste servidor. Use /privacy nos outros lugares onde jogou, ou fale com quem o administra.
exportButton = Exportar
exported = Aqui está o que eu guardo sobre você.
exportedCompressed = Aqui está o que eu guardo sobre você. O arquivo é grande e está compactado: descompacte para ler.
exportUnderWay = Sua exportação já está a caminho.
exportTooLarge = Mesmo compactados, seus dados passam do que o Discord me deixa enviar aqui. Peça uma cópia a quem administra o bot.
cannotAttach = Não tenho a permissão **Anexar arquivos** aqui. Use `/privacy` em uma mensagem direta comigo.
deleteButton = Apagar dados
confirmTitle = Apagar todos os seus dados?
confirmText = Você sai de todas as partidas em andamento, e o tabuleiro das que joga solo é removido, se eu ainda tiver acesso a ele. Seus resultados, rankings, insígnias, sequências, duelos, lembretes e cargo da coroa somem em todos os servidores, e os desafios voltam a ficar ativados. Nas partidas guardadas de outras pessoas, você vira “Alguém”. Não dá para desfazer.
staysTitle = O que fica
staysMessages = Mensagens que já estão no Discord, como tabuleiros antigos, rankings e resumos, ainda podem mostrar seu nome. A moderação pode apagá-las.
staysBar = Qualquer suspensão dos jogos de um servidor, com um hash com chave no lugar do seu ID.
staysRecord = Um registro desta exclusão, sem seu nome nem ID, para que restaurar um backup não traga você de volta.
cancelButton = Cancelar
deletedTitle = Seus dados foram apagados
deleted = Seu nome saiu de { $games ->
        [0] { FIXED($games) } partidas
        [one] { FIXED($games) } partida
       *[other] { FIXED($games) } partidas
    }, junto com { $results ->
        [0] { FIXED($results) } resultados
        [one] { FIXED($results) } resultado
       *[other] { FIXED($results) } resultados
    }. As outras mensagens já enviadas ficam no Discord até alguém excluí-las.
