//# allFunctionsCalledOnLoad
import{h as a,i as b,j as c,k as d,l as e}from"./chunk-PLJFQXVO.js";import"./chunk-AU562S3F.js";import"./chunk-KSISEO3Z.js";import"./chunk-6NGWDYDK.js";export{a as STEP_GAMES,c as readGames,e as valuesOf,b as whenConverted,d as writeGames};
