//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-OCLOBOY4.js";import"./chunk-F2RUPZUE.js";import"./chunk-C2NHBR6N.js";export{a as entryOfRound,b as fileRounds};
