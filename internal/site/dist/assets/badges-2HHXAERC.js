//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-WB4FJJS5.js";import"./chunk-LFHYALJT.js";import"./chunk-PLJFQXVO.js";import"./chunk-AZLPBAVI.js";import"./chunk-GXSUESQH.js";import"./chunk-AU562S3F.js";import"./chunk-KSISEO3Z.js";import"./chunk-6NGWDYDK.js";export{b as awardBadges,a as awardBadgesOfRound,c as awardEarlierBadges};
