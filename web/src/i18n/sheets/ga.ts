// Irish, model-translated. The card terms are listed in core/ga.ts.

export default {
  "people.find_seat":
    "Ag imirt ar fhón nó ar bhrabhsálaí eile cheana? Brúigh ar d’ainm chun d’áit a iarraidh.",
  "people.watching": "Ag faire",
  "seat.sit": "Suigh anseo",
  "seat.picture": "Pictiúr",
  "share.save": "Sábháil an pictiúr",
  "share.ready": "Tá an comhad réidh.",
  "share.cannot":
    "Ní féidir an comhad a shábháil as seo. Tóg seat den scáileán, nó oscail an leathanach seo i do bhrabhsálaí.",
  "menu.table": "An bord seo",
  "menu.table.about": "do chách",
  "menu.phone": "An fón seo",
  "menu.phone.about": "duitse amháin",
  "seat.level": "Leibhéal",
  "seat.swap": "Malartaigh áit le",
  "seat.unseat": "Folmhaigh an áit seo",
  "seat.make_host": "Ceap mar óstach",
  "seat.mute": "Stop ó chaint",
  "seat.unmute": "Tabhair cead cainte",
  "seat.remove": "Cuir ón mbord",
  "seat.readmit": "Lig ar ais",
  "seat.claim": "Is liomsa an áit seo",
  "seat.claim.about":
    "Feicfidh gach duine tú á hiarraidh, agus caithfidh duine ag an mbord cead a thabhairt.",
  "seat.claim_bot": "Iarr an áit seo",
  "seat.claim_bot.about": "Is féidir leat áit an róbait seo a thógáil má tá an t-óstach sásta.",
  "seat.share": "Duine gan fón",
  "seat.share.about": "Beidh an fón seo eadraibh. Clúdaíonn sé na cártaí aon uair is gá é a shíneadh anonn.",
  "seat.share.name": "Ainm an duine",
  "seat.share.no_name": "Scríobh ainm an duine ar dtús.",
  "seat.share.add": "Tabhair áit",
  "invite.link": "Nasc",
  "invite.copy": "Cóipeáil an nasc",
  "invite.copied": "Cóipeáilte",
  "invite.share": "Roinn",
  "ticket.about":
    "Oscail an nasc ar do ghléas eile, agus aistreoidh d’áit ann. Ní oibríonn sé ach uair amháin, ar feadh cúpla nóiméad. Feicfidh an té a úsáideann é do chártaí.",
  "ticket.lasting":
    "Seol an nasc seo chugat féin, nó scríobh síos é. Tugann sé d’áit chuig brabhsálaí ar bith, chomh minic agus is gá. Is féidir le duine ar bith a bhfuil sé aige do chártaí a fheiceáil. Tagann nasc nua in áit an chinn roimhe.",
  "ticket.show": "Taispeáin an nasc",
  "tv.about": "Oscail an seoladh seo i mbrabhsálaí na teilifíse, ansin scríobh an cód a thaispeánann sé.",
  "tv.pin": "An cód ar an teilifís",
  "tv.no_pin": "Scríobh na sé dhigit atá ar an teilifís.",
  "tv.here": "Nó oscail scáileán an bhoird ar an ngléas seo",
  "menu.drive": "Oíche chártaí",
  "menu.club": "An club agus an tábla",
  "table.title": "Ainm an bhoird",
  "table.pace": "Luas",
  "pace.relaxed.about": "Fanann an chéad bhabhta eile go mbrúnn duine cnaipe.",
  "pace.brisk.about": "Tagann an chéad bhabhta eile as féin.",
  "pace.days.about": "Don mhuintir atá thar lear: is féidir le seal fanacht lá.",
  "pace.instant.about": "Ní bhíonn moill ar bith ar róbait ná ar bhabhtaí.",
  "table.clock": "Clog do gach seal",
  "table.clock.about": "Nuair a bhíonn an t-am istigh, déanann róbat an beart sin amháin.",
  "table.locked": "Cuir an bord faoi ghlas",
  "table.locked.about":
    "Ní féidir le duine nua féachaint ná imirt. Is féidir le himreoirí a n-áit a iarraidh fós.",
  "table.quiet": "Gan chomhrá le linn na mbabhtaí",
  "table.screen_chat": "Taispeáin an comhrá ar an teilifís",
  "table.hints": "Ceadaigh leideanna",
  "table.review": "Oscail na lámha tar éis gach babhta",
  "table.last_trick_only": "Taispeáin an cleas deireanach amháin",
  "table.last_trick_only.about":
    "Bíonn na cleasa eile i bhfolach go deireadh an bhabhta, agus caithfear cuimhneamh orthu.",
  "table.kunukku.about":
    "Caitheann lucht caillte cluiche kunukku ar an gcluas, go dtí go n-éiríonn lena dtairiscint féin nó go mbuann siad cluiche.",
  "settings.language": "Teanga",
  "settings.translated": "Samhail AI a rinne an t-aistriúchán seo, agus d’fhéadfadh botúin a bheith ann.",
  "settings.theme": "Dathanna",
  "settings.theme.auto": "Uathoibríoch",
  "settings.theme.light": "Geal",
  "settings.theme.dark": "Dorcha",
  "settings.large_cards": "Cártaí móra",
  "settings.four_colour": "Paca ceithre dhath",
  "settings.captions": "Fotheidil agus suaitheantais",
  "settings.one_tap": "Imir nó tairg le brú amháin",
  "settings.table_sounds": "Fuaimeanna ciúine do na cártaí",
  "felt.strip": "Stiall",
  "felt.half": "Leath",
  "felt.full": "Iomlán",
  "settings.alerts": "Nuair is é do sheal é",
  "settings.sound": "Déan fuaim",
  "settings.vibration": "Crith",
  "settings.title": "Abair é i dteideal an chluaisín",
  "scores.target": "An cluiche seo, go dtí {target}",
  "scores.tables": "Boird fágtha, as {target} an taobh",
  "bundle.auction_forty_fives": "Auction Forty-Fives",
  "bundle.auction_forty_fives.about": "Mar atá i gCeanada: foirne, gan fear na gcrúb, citi de 3, go 120.",
  "bundle.full_twenty_nine": "An cluiche iomlán",
  "bundle.full_twenty_nine.about": "An seachtú cárta, gan mámh, lámh aonair agus babhtaí ar neamhní.",
  "bundle.kerala_28": "Kerala 28",
  "bundle.kerala_28.about": "Imrítear ar bhoird, le thani agus cot.",
  "bundle.kerala_56": "Kerala 56",
  "bundle.kerala_56.about": "Is féidir do thairiscint féin a ardú, agus babhta a bheith ar neamhní.",
  "bundle.tournament_56": "Comórtas 56",
  "bundle.tournament_56.about":
    "12 bhabhta, ar phointí mar atá ag 56 International. Cuireann dúbailt leis an ngeall.",
  "bid.wording": "Conas a déarfaidh tú é?",
  "bid.number": "Cé chomh hard?",
  "bid.back": "Abair ar bhealach eile é",
  "wording.number_first": "Tá an cuileata agam",
  "wording.suit_first": "Fada, gan an cuileata",
  "wording.plus": "Tá na chéad chártaí eile agam",
  "wording.no_trump": "Láidir i ngach dath",
  "wording.no_suit": "Gan an dath sin",
  "calls.none": "Níl aon tairiscintí le taispeáint.",
  "calls.custom":
    "Brúigh tairiscint chun a gnáthbhrí a fháil. Níl ann ach nós, agus níl aon duine ceangailte leis.",
  "calls.in_suit": "{bid}, agus {suit} ina mhámh.",
  "calls.in_no_trump": "{bid} gan mámh.",
  "meaning.number_first": "An uimhir ar dtús, de ghnáth: “Tá cuileata {suit} agam.”",
  "meaning.suit_first": "An dath ar dtús, de ghnáth: “Tá {suit} go leor agam, ach níl an cuileata.”",
  "meaning.plus": "Móide, de ghnáth: “Tá {count} agam de na cártaí {suit} is fearr nár luadh fós.”",
  "meaning.no_trump": "De ghnáth: “Tá mé láidir i ngach dath.”",
  "meaning.no_suit": "De ghnáth: “Níl {suit} agam.”",
  "meaning.pass": "Pas: faic le rá anois. Tá cead tairiscint a dhéanamh ar ball.",
  "meaning.double": "Dúbailt: “Ní dhéanfaidh sibh é sin.” Dúblaítear an geall, mura dtéann duine níos airde.",
  "meaning.redouble":
    "Athdhúbailt: “Déanfaidh.” Tá an geall ceithre huaire níos mó, agus tá deireadh leis an tairiscint.",
  "meaning.double.add":
    "Dúbailt: “Ní dhéanfaidh sibh é sin.” Cuirtear 1 leis an ngeall, mura dtéann duine níos airde.",
  "meaning.redouble.add":
    "Athdhúbailt: “Déanfaidh.” Cuirtear 2 san iomlán leis an ngeall, agus tá deireadh leis an tairiscint.",
  "meaning.self_raise": "D’ardaigh an tairgeoir a thairiscint féin, ar gheall níos mó.",
  "scores.evening": "Cluichí buaite",
  "scores.deal": "Babhta",
  "scores.none": "Níor imríodh aon rud fós.",
  "scores.no_trick": "Níl aon chleas críochnaithe fós.",
  "help.tapping": "Brúigh ar chárta chun é a ardú, agus arís chun é a imirt. Nó sáigh suas ar an mbord é.",
  "help.turn":
    "Bíonn an barra os cionn do chártaí órga ar do sheal, agus deir sé cad atá le déanamh. Iarr leid mura bhfuil tú cinnte.",
  "help.dimmed":
    "Ní féidir cárta liath a imirt anois. Brúigh air chun an fáth a fháil. Mámh atá i réalta, agus pointí an chárta atá in uimhir.",
  "help.chat":
    "Brúigh ar chleas le fáil amach cén fáth ar buadh é, nó ar theachtaireacht chun freagairt. Tarraing an bord suas chun é a mhéadú, nó síos chun níos mó comhrá a fheiceáil.",
  "help.seat":
    "Coinnítear do shuíochán má chodlaíonn an fón nó má theipeann ar an Wi-Fi. Oscail an nasc arís.",
  "help.typing":
    "Is féidir gach rud a scríobh freisin. Scríobh cárta mar seo: 10h, TH, 10♥ nó “ten of hearts”. Ní chuirtear orduithe sa chomhrá riamh.",
  "settings.play_voices": "Seinn glórphoist de réir mar a thagann siad",
  "settings.erase": "Scrios m’ainm is mo theachtaireachtaí",
  "erase.one": "Scrios {name}",
  "erase.one.warning":
    "Fágfaidh {name} an bord seo, agus scriosfar a n-ainm is a dteachtaireachtaí de. Fanfaidh na daoine eile ar an bhfón seo. Ní féidir é seo a chealú.",
  "erase.done": "Scriosadh an t-ainm agus na teachtaireachtaí den bhord seo.",
  "erase.everyone": "Scrios gach duine ar an bhfón seo",
  "erase.everyone.warning":
    "Tá an fón seo á roinnt ag {names}. Fágfaidh siad go léir gach bord, agus scriosfar a n-ainmneacha is a dteachtaireachtaí. Ní féidir é seo a chealú.",
  "confirm.erase":
    "Fágfaidh tú gach bord, agus scriosfar d’ainm agus do theachtaireachtaí uathu, agus gach rud eile a seoladh ón bhfón seo. Ní bheidh aon dul siar air.",
  "error.unconfirmed":
    "Tá gléas eile ag {name} in {club}, mar sin déan é seo air sin. Má tá sé sin caillte, bain é faoi “Mo ghléasanna” sa chlub. Más duine eile thú, bain an ceann seo.",
  "confirm.erase.clubs":
    "Fágfaidh tú do chlubanna freisin, ar do ghléasanna go léir. Fanfaidh do thorthaí, gan ainm.",
  "confirm.erase.moved":
    "Má tá áit aistrithe go gléas eile, fanfaidh an t-ainm uirthi go dtí go scriosfaidh tú ansin é.",
  "confirm.remove":
    "Caithfidh {name} an bord a fhágáil go dtí go dtabharfaidh tú cead filleadh. I lár cluiche, suífidh róbat san áit.",
  "confirm.remove.unlocked":
    "Is féidir le duine ar bith a bhfuil an cód aige filleadh ó bhrabhsálaí eile. Ní choinneoidh ach glas amuigh é.",
  "confirm.pass_host": "Beidh {name} ina óstach, agus ní bheidh tusa.",
  "confirm.leave.shared": "Ní imeoidh ach {name}. Fanfaidh na daoine eile ar an bhfón seo.",
  "confirm.abandon": "Beidh an cluiche thart do gach duine, gan bhuaiteoir.",
  "confirm.last_deal":
    "Críochnaíonn an cluiche tar éis babhta amháin eile a scóráil, agus an scór is fearr a bhuann. Caithfidh daoine ar dhá thaobh aontú, mura róbait iad an chuid eile nó ar an bhfón seo.",
  "confirm.leave": "Tabharfaidh tú suas d’áit go deo. I lár cluiche, suífidh róbat inti.",
  "delete.table.warning":
    "Scriosfar “{name}” do gach duine, mar aon leis na teachtaireachtaí agus na babhtaí. Ní bheidh aon dul siar air.",
  "delete.table.stays": "Más le club é, fanfaidh na torthaí sa chlub.",
  "delete.club": "Scrios an club",
  "delete.club.warning":
    "Scriosfar “{name}” do gach duine, mar aon le liosta na mball agus na torthaí. Ní bheidh aon dul siar air.",
  "delete.club.stays": "Fanfaidh na boird agus na hoícheanta cártaí, ach ní áireofar do chlub iad feasta.",
  "delete.drive": "Scrios an oíche chártaí",
  "delete.drive.warning":
    "Scriosfar “{name}” do gach duine, mar aon leis na boird ar fhóin. Ní bheidh aon dul siar air.",
  "delete.drive.stays": "Más le club í, fanfaidh na torthaí sa chlub.",
  "install.heading": "An gléas seo",
  "install.install": "Suiteáil an aip",
  "install.by_hand":
    "Chun an aip a shuiteáil, oscail roghchlár do bhrabhsálaí agus roghnaigh “Add to Home Screen”.",
  "install.join_first":
    "Téigh chuig bord ar dtús. Ansin is féidir an aip a shuiteáil agus do shuíochán inti.",
  "install.needs_https":
    "Oibríonn gach cluiche ag an seoladh seo. Le seoladh https d’fhéadfá an aip a shuiteáil freisin, agus scéala a fháil faoi do sheal agus í dúnta.",
  "install.notify": "Inis dom faoi mo sheal nuair atá an aip dúnta",
  "install.notify_install_first": "Ar iPhone nó iPad, oibríonn fógraí nuair a bhíonn an aip suiteáilte.",
  "install.notify_blocked": "Tá cosc ar fhógraí. Ceadaigh don suíomh seo iad i socruithe do bhrabhsálaí.",
  "install.notify_join_first": "Téigh chuig bord ar dtús, ansin cuir é seo ar siúl.",
  "install.notify_failed": "Níorbh fhéidir leis an mbrabhsálaí seo fógraí a shocrú.",
  "rule.teams": "Foirne",
  "rule.teams.false": "Gach duine ar a shon féin.",
  "rule.teams.true": "Suíonn páirtithe scartha óna chéile, agus scór amháin acu.",
  "rule.target.value": "Imrítear an cluiche go dtí {value}.",
  "rule.renege": "Máite móra a cheilt",
  "rule.renege.trick":
    "Nuair a thosaítear le mámh, tarraingíonn mámh ar bith níos fearr sa chleas mámh mór amach.",
  "rule.renege.lead": "Is féidir mámh mór a cheilt, ach amháin má thosaítear le mámh níos fearr.",
  "rule.rob": "Goid",
  "rule.rob.optional": "Tá cead ag aon an mháimh an mámh cinn a ghoid, agus ag dáileoir a iompaíonn aon.",
  "rule.rob.compulsory":
    "Caithfidh aon an mháimh an mámh cinn a ghoid, agus dáileoir a iompaíonn aon freisin.",
  "rule.rob.off": "Ní ghoideann aon duine an mámh cinn.",
  "rule.best_trump": "Scór don mhámh is fearr",
  "rule.best_trump.false": "Ní fhaightear scór ach ar chleasa.",
  "rule.best_trump.true": "Is fiú 5 sa bhreis an mámh is fearr a imrítear sa bhabhta.",
  "rule.jink": "Jink",
  "rule.jink.false": "Ní fhaightear aon rud breise as na cúig chleas a thógáil.",
  "rule.jink.true": "Tóg na cúig chleas i mbabhta agus tá an cluiche agat.",
  "rule.min_bid": "An tairiscint is ísle",
  "rule.min_bid.value": "Tosaíonn na tairiscintí ag {value}.",
  "rule.pass_is_final": "Níl filleadh ó phas",
  "rule.pass_is_final.false": "Tá cead ag an té a dúirt pas tairiscint a dhéanamh ar ball.",
  "rule.pass_is_final.true": "Níl cead ag an té a dúirt pas tairiscint a dhéanamh arís.",
  "rule.early_trumps": "Máite roimh an nochtadh",
  "rule.early_trumps.discard": "Ní mámh é cárta a caitheadh roimh an nochtadh.",
  "rule.early_trumps.count": "Mámh a imríodh roimh an nochtadh, is mámh é sa chleas sin.",
  "rule.early_trumps.powerless": "Is fearr mámh ar bith a imrítear tar éis an nochta ná na cinn roimhe.",
  "rule.bidder_discards": "Cártaí a chaitheann an tairgeoir",
  "rule.bidder_discards.plain":
    "Níl cead ag an tairgeoir an dath folaithe a chaitheamh uaidh, ach amháin mura bhfuil aon rud eile fágtha.",
  "rule.bidder_discards.any":
    "Tá cead ag an tairgeoir dath ar bith a chaitheamh uaidh, fiú an ceann folaithe.",
  "rule.pair": "Péire",
  "rule.pair.false": "Ní fhaightear aon rud breise as rí agus banríon an mháimh.",
  "rule.pair.true":
    "Má thaispeánann tú rí agus banríon an mháimh, athraíonn na pointí atá ag teastáil de 4 ar a mhéad, ar mhaithe leat, ach ní théann siad faoin tairiscint is ísle ná thar 28.",
  "rule.double": "Dúbailt",
  "rule.double.false": "Ní féidir an geall a dhúbailt.",
  "rule.double.true":
    "Roimh an gcéad chleas, tá cead ag na cosantóirí scór an bhabhta a dhúbailt (×2), agus ag taobh an tairgeora é a athdhúbailt ansin (×4).",
  "rule.thani": "Thani",
  "rule.thani.false": "Níl cead ag an tairgeoir imirt leis féin.",
  "rule.thani.true": "Tá cead ag an tairgeoir dul sa tóir ar gach cleas leis féin, gan mámh: +4, nó −5.",
  "rule.cot": "Cot",
  "rule.cot.false": "Ní fhaightear aon rud breise as gach cleas a thógáil.",
  "rule.cot.true": "Dúblaítear scór an bhabhta má thógann taobh gach cleas.",
  "rule.target.name.tables": "Boird",
  "rule.target.value.tables":
    "Tosaíonn gach taobh le {value}, agus cailleann sé nuair nach bhfuil bord fágtha aige.",
  "rule.seventh_card": "An seachtú cárta",
  "rule.seventh_card.false": "Ní imrítear an seachtú cárta.",
  "rule.seventh_card.true":
    "Tá cead ag an tairgeoir ligean dá sheachtú cárta an mámh a shocrú. Fanann sé béal faoi go dtí an nochtadh.",
  "rule.no_trump": "Gan mámh",
  "rule.no_trump.false": "Bíonn mámh ann i gcónaí.",
  "rule.no_trump.true": "Tá cead ag an tairgeoir imirt gan mámh, faoi rún. Ní bhíonn péire ann ansin.",
  "rule.single_hand": "Lámh aonair",
  "rule.single_hand.false": "Ní féidir le haon duine imirt leis féin.",
  "rule.single_hand.true":
    "Roimh an dúbailt, tá cead ag aon duine thani a fhógairt agus tosú, leis féin gan mámh, chun gach cleas a thógáil: +3 nó −3.",
  "rule.annul": "Babhtaí ar neamhní",
  "rule.annul.false": "Imrítear gach babhta.",
  "rule.annul.true":
    "Tá cead ag an gcéad imreoir athroinnt a iarraidh gan pointí. Tá babhta ar neamhní mura bhfuair na cosantóirí aon mhámh.",
  "rule.annul.true.56": "Tá babhta ar neamhní mura bhfuil aon mhámh ag na cosantóirí.",
  "rule.deals": "Líon socraithe babhtaí",
  "rule.deals.0": "Leanann an cluiche go gcuireann an scór deireadh leis.",
  "rule.deals.value": "An scór is fearr tar éis bhabhta {value} a bhuann.",
  "rule.scoring": "Scóráil",
  "rule.scoring.bidder": "Ní ghnóthaíonn ná ní chailleann ach taobh an tairgeora.",
  "rule.scoring.tables": "Boird: an méid a ghnóthaíonn taobh amháin, cailleann an taobh eile é.",
  "rule.scoring.points":
    "Pointí: faigheann buaiteoirí an bhabhta an geall, agus ní chailleann aon duine tada.",
  "rule.doubles": "Dúbailtí",
  "rule.doubles.multiply": "Tá an geall ×2 le dúbailt, agus ×4 le hathdhúbailt.",
  "rule.doubles.add": "Cuireann dúbailt 1 leis an ngeall, agus athdhúbailt 2 san iomlán.",
  "rule.self_raise": "Do thairiscint féin a ardú",
  "rule.self_raise.false": "Críochnaíonn an tairiscint nuair a deir cách eile pas.",
  "rule.self_raise.true":
    "Uair sa bhabhta, nuair a deir cách eile pas gan dúbailt, tá cead ag an tairgeoir ardú go 40, 48 nó 56.",
  "rule.last_trick": "Pointe don chleas deiridh",
  "rule.last_trick.false": "Ní fiú pointí ach na cártaí.",
  "rule.last_trick.true":
    "Is fiú pointe an cleas deiridh. Spotaí dearga do scór os cionn a náid, agus spotaí dubha faoina bhun.",
  "rule.joker": "Fear na gcrúb",
  "rule.joker.false": "Níl fear na gcrúb sa phaca.",
  "rule.joker.true":
    "Is mámh é fear na gcrúb, idir an cuileata agus an t-aon hart, agus is féidir é a cheilt mar iad.",
  "rule.kitty": "An citi",
  "rule.kitty.0": "Níl aon chiti ann.",
  "rule.kitty.value": "Tógann an tairgeoir citi de {value} chárta.",
  "rule.draw_limit": "An tarraingt",
  "rule.draw_limit.value": "Tá cead ag gach imreoir suas le {value} chárta a tharraingt.",
  "rule.thirty_for_sixty": "Tríocha ar sheasca",
  "rule.thirty_for_sixty.false": "Is fiú 30 tairiscint 30 a dhéanamh.",
  "rule.thirty_for_sixty.true": "Is fiú 60 tairiscint 30 a dhéanamh.",
  "rule.bid_on": "Cártaí roimh na tairiscintí",
  "rule.bid_on.4": "Tairgtear ar cheithre chárta, agus is féidir ardú tar éis na coda eile.",
  "rule.bid_on.6": "Tairgtear ar na sé chárta, agus ní bhíonn aon ardú ann.",
  "guide.title": "{game}: na rialacha",
  "guide.order": "Na cártaí, an ceann is fearr ar dtús",
  "guide.if_trump": "Más é seo an mámh",
  "guide.trumps": "{suit}: máite",
  "guide.this_table": "Ag an mbord seo",
  "guide.house_rule": "riail tí",
  "guide.how": "Conas imirt",
  "guide.tricks":
    "Tosaíonn an t-imreoir i ndiaidh an dáileora, agus an té a thógann cleas, tosaíonn sé an chéad cheann eile. Is leis an mámh is fearr an cleas. Mura bhfuil mámh ann, is leis an gcárta is fearr den dath a imríodh ar dtús é.",
  "guide.25.aim":
    "Faigheann gach duine cúig chárta, agus iompaítear an chéad chárta eile: sin an mámh. Is fiú 5 gach cleas, agus buann an chéad duine a shroicheann an sprioc ar an toirt.",
  "guide.25.order":
    "Is iad na máite is fearr an cúig (an cíoná), an cuileata agus an t-aon hart, atá ina mhámh i gcónaí. I measc na n-uimhreacha eile, ard a bhuann i hart agus i muileata, agus íseal i dtriuf agus i spéireata.",
  "guide.25.follow":
    "Má tá an dath a imríodh ar dtús agat, imir é nó imir mámh. Mura bhfuil, imir rud ar bith. Nuair a thosaítear le mámh, imir mámh má tá ceann agat.",
  "guide.25.renege.trick":
    "Tá buntáiste ag na trí mhámh is fearr: is féidir ceann acu a choinneáil siar mura bhfuil mámh níos fearr sa chleas cheana. Ceilt a thugtar air sin. Má tá mámh agat freisin nach féidir a choinneáil siar, caithfidh tú mámh a imirt mar sin féin.",
  "guide.25.renege.lead":
    "Tá buntáiste ag na trí mhámh is fearr: is féidir ceann acu a choinneáil siar murar tosaíodh le mámh níos fearr. Ceilt a thugtar air sin. Má tá mámh agat freisin nach féidir a choinneáil siar, caithfidh tú mámh a imirt mar sin féin.",
  "guide.25.rob":
    "Chun goid, malartaigh cárta ar bith ar an mámh cinn sula n-imríonn tú sa chéad chleas. Ní thugann an t-aon hart cead goid duit ach nuair is é hart an mámh.",
  "guide.28.aim":
    "Buaigh pointí sna cleasa. Is fiú 3 an cuileata, 2 an naoi, agus 1 an t-aon nó an deich: sin 28 ar fad. Caithfidh an taobh a rinne an tairiscint is airde an méid sin a thógáil.",
  "guide.28.auction":
    "Tairgtear ar {cards} chárta an duine. Caithfidh an chéad imreoir tairiscint a dhéanamh, nó athroinnt a iarraidh más mian leis mura bhfuil pointe aige. Ansin téann gach duine níos airde nó deir pas. Bíonn deireadh leis ag 28, nó nuair a bhíonn pas ráite ag gach duine eile.",
  "guide.28.over_partner": "Chun dul thar do pháirtí caithfidh tú 20 ar a laghad a rá.",
  "guide.28.hide": "Leagann an tairgeoir cárta béal faoi, agus is é a dhath an mámh.",
  "guide.28.raise":
    "Roinntear an chuid eile de na cártaí ansin, agus tá cead ag taobh an tairgeora ardú go dtí 24 nó níos mó.",
  "guide.28.play":
    "Lean an dath más féidir leat. Murab fhéidir, caith cárta uait, nó iarr go nochtfaí an mámh agus ansin imir mámh má tá ceann agat. Níl aon chumhacht ag an mámh go nochtar é. Ina dhiaidh sin, is féidir leis an té nach féidir leis an dath a leanúint cárta ar bith a imirt. Mura n-iarrann aon duine é, nochtar é roimh an gcleas deireanach.",
  "guide.28.thani":
    "Glaoitear thani in áit ardaithe. Téann an cárta atá béal faoi ar ais chuig an tairgeoir, is é a thosaíonn, agus ní dhúblaítear an scór riamh.",
  "guide.28.score":
    "Ní fhaigheann ach taobh an tairgeora scór: +1 nó −2 ar thairiscint suas go 19, +2 nó −3 suas go 24, agus +3 nó −4 os a chionn sin.",
  "guide.28.end":
    "Bíonn an cluiche thart nuair a shroicheann taobh an sprioc, os cionn a náid nó faoina bhun. An t-iomlán is fearr a bhuann.",
  "guide.28.end_for_3":
    "Bíonn an cluiche thart nuair a shroicheann imreoir an sprioc, os cionn a náid nó faoina bhun. An t-iomlán is fearr a bhuann. Más comhscór é, leantar ar aghaidh go mbíonn duine amháin chun cinn.",
  "guide.28.for_3":
    "Le triúr, baintear amach gach seacht agus ocht. Imríonn an tairgeoir in aghaidh na beirte eile, agus bíonn a scór féin ag gach duine.",
  "guide.28.for_4": "Imríonn dhá fhoireann de bheirt ocht gcleas, agus páirtithe os comhair a chéile.",
  "guide.28.for_6": "Le seisear, cuirtear gach sé isteach, agus imríonn dhá fhoireann de thriúr sé chleas.",
  "guide.29.auction":
    "Tairgtear ar cheithre chárta an duine. Beirt a bhíonn ag tairiscint in éineacht. Caithfidh an dara duine dul níos airde, is leor don chéad duine an uimhir chéanna, agus téann an té atá fágtha in aghaidh an chéad imreora eile. Níl filleadh ó phas. Má deir an chéad triúr pas gan tairiscint, caithfidh an dáileoir tairiscint a dhéanamh.",
  "guide.29.name":
    "Ainmníonn an tairgeoir an mámh faoi rún, agus ansin roinntear an chuid eile de na cártaí. Tá cead ag an tairgeoir tosú le dath ar bith.",
  "guide.110.aim":
    "Faigheann gach duine cúig chárta. Is fiú 5 gach cleas, agus 5 eile an mámh is fearr: 30 ar fad.",
  "guide.110.auction":
    "Tairg ina gcúigeanna, go 30, nó abair pas gan filleadh. Is leor don dáileoir an uimhir chéanna, agus caithfidh sé tairiscint má deir gach duine eile pas.",
  "guide.110.name": "Ainmníonn an tairgeoir an mámh os ard.",
  "guide.110.kitty": "Ansin a thógtar an citi.",
  "guide.110.draw":
    "Caitheann gach duine cártaí béal faoi ar a sheal, agus tarraingíonn go dtí cúig cinn. Feiceann cách cé mhéad a tharraing tú.",
  "guide.110.tricks":
    "Tosaíonn an té i ndiaidh an tairgeora, agus ansin buaiteoir gach clis. Buann an mámh is fearr, nó an cárta is fearr den dath tosaigh.",
  "guide.110.score": "Faigheann cách ar thóg siad, ach cailleann taobh a dteipeann air méid na tairisceana.",
  "guide.110.end":
    "Má shroicheann níos mó ná taobh amháin an sprioc, buann an tairgeoir, nó an té ba thúisce ann. Má thiteann taobh an fad céanna faoi náid, buann an scór is fearr.",
  "guide.56.aim":
    "Imríonn dhá thaobh le dhá cheann de gach cárta, ocht gcárta an duine. Is fiú 3 cuileata, 2 naoi, agus 1 aon nó deich: 56 ar fad. Caithfidh taobh an tairgeora an méid a thairg sé a thógáil.",
  "guide.56.auction":
    "Caithfidh an chéad imreoir tairiscint: 28 go 56, i ndath atá agat nó gan mámh. Tá cead tairiscint tar éis pas. Críochnaíonn sé nuair a deir gach duine eile pas as a chéile.",
  "guide.56.wording":
    "Comhartha atá san fhoclaíocht. Léiríonn an uimhir ar dtús an cuileata, agus an dath ar dtús fad gan é. Cuireann móide 1 go 4 leis, agus léiríonn an oiread sin de na cártaí is fearr nár luadh. Láidir i ngach dath atá i NT, agus gan an dath deireanach atá i NS; níl mámh i gceachtar acu.",
  "guide.56.double":
    "Tá cead tairiscint an taoibh eile a dhúbailt, agus cealaíonn tairiscint níos airde é sin. Cuireann athdhúbailt deireadh leis an tairiscint.",
  "guide.56.play":
    "Tá an mámh ar eolas ón tús. Lean an dath más féidir, nó imir rud ar bith. As dhá chárta mar a chéile, buann an chéad cheann.",
  "guide.56.score":
    "Téann boird ó thaobh go taobh: +1 nó −2 suas go 39, +2 nó −3 go 47, +3 nó −4 go 55, agus +4 nó −5 ar 56.",
  "guide.29.score": "Faigheann taobh an tairgeora +1 má éiríonn leo agus −1 má theipeann.",
  "guide.29.last_trick":
    "Cuireann an cleas deiridh 1 leis, mar sin tá 29 le buachan. Is é 28 an tairiscint is airde fós.",
  "guide.28.honours": "Onóracha a thugtar ar thairiscint 20 nó níos mó.",
  "guide.56.honours": "Onóracha a thugtar ar thairiscint 40 nó níos mó.",
  "guide.28.score.tables":
    "Téann boird ó thaobh go taobh: +1 nó −2 suas go 19, +2 nó −3 go 24, agus +3 nó −4 os a chionn sin.",
  "guide.56.score.points":
    "Má éiríonn le tairiscint faightear 1 suas go 39, 2 go 47, 3 go 55, agus 4 ar 56. Má theipeann uirthi, faigheann na cosantóirí ceann sa bhreis air sin.",
  "guide.fixed_length":
    "Tar éis an bhabhta deiridh, an scór is fearr a bhuann. Más comhscór é, leantar go mbeidh taobh amháin chun cinn. Ní áirítear babhta ar neamhní.",
  "guide.last_deal":
    "Má aontaíonn céile comhraic, is féidir leis an óstach an babhta deiridh a fhógairt. An scór is fearr ina dhiaidh a bhuann.",
};
