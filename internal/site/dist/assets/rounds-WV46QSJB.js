//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-YR4455G6.js";import"./chunk-4GGXHR5M.js";import"./chunk-XK2E443H.js";import"./chunk-AXUZESIA.js";import"./chunk-NKZMBB5Q.js";import"./chunk-AU562S3F.js";import"./chunk-4KOKPUKD.js";import"./chunk-MNX7IVN3.js";export{a as beforeFiling,c as currentRound,b as fileRounds,f as isInPlay,d as refreshRound,g as resumeRound,e as roundGoesOn};
