//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-ARH3X74F.js";import"./chunk-LOKFY7CO.js";import"./chunk-QUIGPBLM.js";export{a as entryOfRound,b as fileRounds};
