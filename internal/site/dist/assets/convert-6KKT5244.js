//# allFunctionsCalledOnLoad
import{h as a,i as b,j as c,k as d,l as e}from"./chunk-AXUZESIA.js";import"./chunk-AU562S3F.js";import"./chunk-4KOKPUKD.js";import"./chunk-MNX7IVN3.js";export{a as STEP_GAMES,c as readGames,e as valuesOf,b as whenConverted,d as writeGames};
